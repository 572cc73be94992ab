import { violations } from "./support/axe.js";
import {
  copied,
  drop,
  examined,
  finding,
  flip,
  openFix,
  paste,
  sceneOnStage,
} from "./support/fix.js";
import { expect, PHONE, simulate, test, traces } from "./support/fixtures.js";

test.use({ hurried: true, viewport: { width: 1280, height: 800 } });

const SCRIPT = `extends CharacterBody2D
# A secret of mine, <b>not bold</b>

@export var pace := 180.0
@export var leap := -350.0

func _physics_process(dt):
    if not is_on_floor():
        velocity += get_gravity() * dt
    if is_on_floor() and Input.is_action_just_pressed("p1_jump"):
        velocity.y = leap
        $Sprite.play("up")
    velocity.x = pace * Input.get_axis("move_left", "move_right")
    move_and_slide()
`;

const SCENE = `[gd_scene load_steps=3 format=3]

[ext_resource type="Script" path="res://hero.gd" id="1"]

[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(14, 20)

[node name="Hero" type="CharacterBody2D"]
script = ExtResource("1")
leap = -300.0

[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("box")
`;

const PROJECT = "config_version=5\n\n[physics]\n\n2d/default_gravity=750.0\n";

const apexOf = async (page, request, input) => (await simulate(page, { ...request, input })).apex;

test("a pasted script is diagnosed, patched and taken home, and never leaves", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  const sent = [];
  page.on("request", (request) =>
    sent.push(request.method() + request.url().replace(site.url, " ")),
  );
  await paste(page, SCRIPT);
  await expect(finding(page, "height")).toContainText("2 bodies high (66 px)");
  await expect(page.locator("#findings li").first()).toContainText("A tap went as high as a hold.");
  await expect(page.getByRole("button", { name: "Show line 12" })).toBeVisible();

  await flip(page, "Cut on release");
  await expect(finding(page, "tap")).toContainText("After: 35% as high");
  for (const part of ["hold-to-jump", "#findings li >> nth=3", ".diff ins >> nth=-1"]) {
    await expect(page.locator(part)).toBeInViewport();
  }
  await expect(page.locator(".diff")).toContainText("<b>not bold</b>");
  const code = await copied(page);
  const kept = code.split("\n").filter((line) => SCRIPT.split("\n").includes(line));
  expect(kept.filter(Boolean)).toEqual(SCRIPT.split("\n").filter(Boolean));
  const [before, after] = [SCRIPT, code].map((code) => ({ model: "gdscript", code }));
  const full = await apexOf(page, before, "60:J");
  expect(await apexOf(page, after, "60:J")).toBeCloseTo(full, 3);
  expect((await apexOf(page, after, "1:J 60:-")) / full).toBeCloseTo(0.35, 1);

  // The switch has shown itself off with a tap, which After and Before both answered.
  const apexes = async () => (await traces(page.locator("hold-to-jump"))).map((it) => it.apex);
  await expect.poll(async () => (await apexes())[1]).toBeCloseTo(full, 3);
  expect((await apexes())[0]).toBeLessThan(full / 2);

  expect(page.url()).toBe(`${site.url}fix.html`);
  expect(sent.filter((request) => !/^GET [\w/-]+\.(js|wasm)$/.test(request))).toEqual([]);
  expect(await violations(page)).toEqual([]);
});

test("work outlasts a reload, with its undo, and a second tab can't overwrite it", async ({
  page,
  site,
  context,
}) => {
  await openFix(page, site);
  await paste(page, SCRIPT);
  await flip(page, "Add coyote time");
  await finding(page, "coyote").getByRole("slider").press("ArrowRight");
  await expect(finding(page, "coyote")).toContainText("After: 7 frames");

  const other = await context.newPage();
  await openFix(other, site);
  await expect(finding(other, "coyote")).toContainText("After: 7 frames");
  await other.getByRole("button", { name: "Start again" }).click();
  await expect(finding(other, "height")).toContainText("85 px");
  await other.close();

  await page.reload();
  await expect(finding(page, "coyote")).toContainText("After: 7 frames");
  const undo = () => page.getByRole("button", { name: "Undo" }).click();
  await undo();
  await expect(finding(page, "coyote")).toContainText("After: 6 frames");
  await undo();
  await undo();
  await expect(finding(page, "height")).toContainText("85 px");
});

test("what a script leaves unknown is asked for, and its files answer the rest", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  await paste(page, SCRIPT.replace("= leap", "= leap * Upgrades.legs"));
  await expect(page.locator(".scripted .problem")).toContainText("Line 11");
  await expect(page.locator("#findings li")).toHaveCount(0);
  const box = page.locator(".questions input").first();
  await box.fill("1");
  await box.press("Enter");
  await expect(finding(page, "height")).toContainText("(66 px)");

  await drop(page, { "hero.tscn": SCENE, "project.godot": PROJECT });
  // 300² ÷ (2 × 750), and half a tick of the launch.
  await expect(finding(page, "height")).toContainText("3.1 bodies high (63 px)");
  await expect(page.getByLabel("Body height")).toHaveValue("20");
});

test("the games to compare with are jumps, and not blanks for the reader's own", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  const options = page.getByLabel("First game").locator("option");
  const offered = await options.evaluateAll((all) => all.map(({ value }) => value));
  expect(offered).toEqual(expect.arrayContaining(["mario", "megaman", "melee", "gravity"]));
  const blanks = ["designer", "curves", "javascript", "gdscript"];
  expect(offered.filter((id) => blanks.includes(id))).toEqual([]);
});

test("More like a game sets the switches together, and keeps the height", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  await page.getByLabel("First game").selectOption("megaman");
  await page.getByRole("button", { name: "More like Mega Man" }).click();
  await expect(finding(page, "rise")).toContainText("After: 0.33 s");
  await expect(page.locator(".summary")).toContainText("The full jump is still 85 px high.");
  const { lanes } = await sceneOnStage(page);
  expect(lanes.map((it) => it.label ?? it.model)).toEqual([
    "After",
    "Before",
    "megaman",
    "celeste",
  ]);
  await page.getByRole("button", { name: "All off" }).click();
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(0);
});

test("numbers are taken in an engine's own terms, and a wrong one is named", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  await page.getByLabel("Numbers").check();
  await page.getByLabel("Engine").selectOption("unity");
  await page.getByLabel("Jumps by").selectOption("impulse");
  await page.getByLabel("Jump amount").fill("24f");
  await page.getByLabel("Mass").fill("2");
  await page.getByLabel("Gravity scale").fill("1,500");
  await expect(page.locator(".forms .problem")).toContainText("Gravity scale: that could be 1500");
  await expect(page.getByLabel("Gravity scale")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Gravity scale").fill("3");
  await expect(finding(page, "height")).toContainText("(2.33 units)");
  await flip(page, "Fall faster");
  await expect(page.locator("#patch")).toContainText("This has not been run in Unity.");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("PlayerJump.cs");
  expect(await copied(page)).toContain("GravityScale * FallMultiplier");
  expect(await violations(page)).toEqual([]);
});

test("a measured jump comes back from its page, and is asked only for its hero's size", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}measure.html#mystery`);
  const widget = page.locator("hold-to-jump").last();
  await widget.scrollIntoViewIfNeeded();
  await widget.getByRole("button", { name: "Play it as a lane" }).click();
  await page.goto(await widget.getByRole("link", { name: "Fix this jump" }).getAttribute("href"));
  await expect(page.locator(".forms .problem")).toContainText("Hero in the video");
  const height = Number(await page.getByLabel("Jump height").inputValue());
  await page.getByLabel("Hero in the video").fill(String(height / 2));
  await page.getByLabel("Hero in your game").fill("40");
  await expect(finding(page, "height")).toContainText("2 bodies high (80 px)");
  await expect(finding(page, "tap")).toContainText("not measured");
});

test("Before and After play in the reader's level, at its own tile size", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  await flip(page, "Cut on release");
  const data = [...Array(18).fill(0), ...Array(6).fill(1)];
  const layers = [{ type: "tilelayer", name: "Ground", width: 6, height: 4, data }];
  const map = { orientation: "orthogonal", width: 6, height: 4, tilewidth: 48, tileheight: 48 };
  await drop(page, { "cave.tmj": JSON.stringify({ ...map, layers, tilesets: [] }) });
  await page.getByRole("button", { name: "Use this level" }).click();
  await examined(page);
  const tiles = async () => (await sceneOnStage(page)).lanes.map(({ params }) => params?.tile);
  expect(await tiles()).toEqual([48, 48]);

  await drop(page, { "plain.txt": "S...G\n#####" });
  await page.getByRole("button", { name: "Use this level" }).click();
  await expect(page.locator("#choices .problem")).toContainText("say how large");
  await page.getByLabel("Tile size").fill("24");
  await expect.poll(tiles).toEqual([24, 24]);
});

test("only Share puts a script in a link, which opens as a step that can be undone", async ({
  page,
  site,
}) => {
  await openFix(page, site);
  await paste(page, SCRIPT);
  await flip(page, "Fall faster");
  await page.getByRole("button", { name: "Share…" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByRole("button", { name: "Start again" }).click();
  await page.goto(link);
  await expect(page.getByRole("switch", { name: "Fall faster" })).toBeChecked();
  await expect(finding(page, "height")).toContainText("(66 px)");
  expect(page.url()).toBe(`${site.url}fix.html`);
  await page.goto(link.slice(0, -40));
  await expect(page.locator("#notice")).toContainText("This link was not opened.");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(finding(page, "height")).toContainText("(85 px)");
});

test("the workbench points a script here", async ({ page, site }) => {
  await page.goto(`${site.url}workbench.html`);
  await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
  await drop(page, { "player.gd": SCRIPT });
  await page.locator("#notice").getByRole("link", { name: "Fix my jump" }).click();
  await examined(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the stage stays in sight of a switch, and nothing is wider than the screen", async ({
    page,
    site,
  }) => {
    await openFix(page, site);
    await page.getByRole("switch", { name: "Fall faster" }).tap();
    await expect(finding(page, "fall")).toContainText("After:");
    await expect(page.locator("hold-to-jump")).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await copied(page)).toContain("move_and_slide()");
  });
});
