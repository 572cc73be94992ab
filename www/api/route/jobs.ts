import { type Question, Search } from "#bindings/jump-search-wasm.js";
import { stepThrough, type Task } from "../../lib/task";

export const jobs = () => ({
  async search(task: Task, question: Question) {
    return (await stepThrough(task, new Search(question))).finish();
  },
});
