/** The playground in Phaser: a tilemap, arcade physics and a camera that follows. */

import Phaser from "../node_modules/phaser/dist/phaser-arcade-physics.min.js";
import { MOST_DOTS, sprites } from "./lanes.js";
import * as level from "./level.js";

const { HEIGHT, HEROES, ROWS, SPAWN, TILE, WIDTH } = level;

class Playground extends Phaser.Scene {
  create() {
    for (const [name, canvas] of Object.entries({ ...sprites(), ...level.scenery() })) {
      this.textures.addCanvas(name, canvas);
    }
    this.keys = this.input.keyboard.addKeys("SPACE,D");
    this.hills = [0.2, 0.45].map((pace) => ({
      pace,
      range: this.add.tileSprite(WIDTH / 2, HEIGHT - 300 * (0.8 - pace), WIDTH, 256, "hills"),
    }));
    const data = ROWS.map((row) => [...row].map((tile) => (tile === "#" ? 0 : -1)));
    const map = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    const ground = map.createLayer(0, map.addTilesetImage("tile")).setCollision(0);
    const coins = this.physics.add.staticGroup();
    for (const [x, y] of level.placesOf("o")) {
      coins.create((x + 0.5) * TILE, (y + 0.5) * TILE, "coin");
    }
    this.dots = Array.from({ length: MOST_DOTS }, () => this.add.image(0, 0, "held"));
    this.heroes = HEROES.map(({ colour }, index) => {
      const hero = this.physics.add.image(0, 0, "figure").setOrigin(0.5, 1);
      return hero.setTint(colour).setAlpha(index > 0 ? 0.45 : 1);
    });
    this.physics.add.collider(this.heroes, ground);
    this.physics.add.overlap(this.heroes[0], coins, (_, coin) => {
      coin.disableBody(true, true);
      this.taken++;
    });
    const text = (x, y, words) =>
      this.add.text(x, y, words, { font: "15px sans-serif", color: "#22211f" });
    this.labels = [text(12, 10, "Mario"), text(12, 28), text(1130, 10), text(1130, 28)];
    for (const each of [...this.labels, ...this.hills.map(({ range }) => range)]) {
      each.setScrollFactor(0);
    }
    this.cameras.main.setBounds(0, 0, map.widthInPixels, HEIGHT);
    this.cameras.main.startFollow(this.heroes[0], false, 0.1, 0.1);

    const restart = () => {
      [this.taken, this.elapsed, this.dotsShown] = [0, 0, 0];
      for (const hero of this.heroes) hero.body.reset(...SPAWN);
      for (const dot of this.dots) dot.setVisible(false);
      for (const coin of coins.getChildren()) coin.enableBody(false, 0, 0, true, true);
    };
    restart();
    this.input.keyboard.on("keydown-R", restart);
    this.game.events.once("postrender", window.markPlayable);
  }

  update(_time, delta) {
    const pressed = Phaser.Input.Keyboard.JustDown(this.keys.SPACE);
    this.heroes.forEach((hero, index) => {
      hero.setVelocityX(this.keys.D.isDown ? HEROES[index].speed : 0);
      if (pressed && hero.body.blocked.down) hero.setVelocityY(-HEROES[index].launch);
    });
    const { x, y, body } = this.heroes[0];
    if (!body.blocked.down) {
      this.dots[this.dotsShown++ % MOST_DOTS].setPosition(x, y).setVisible(true);
    }
    for (const { pace, range } of this.hills)
      range.tilePositionX = pace * this.cameras.main.scrollX;
    this.elapsed += delta;
    const [, rule, time, coins] = this.labels;
    rule.setText(body.blocked.down ? "running" : body.velocity.y < 0 ? "rising" : "falling");
    time.setText(`${(this.elapsed / 1000).toFixed(1)} s`);
    coins.setText(`${this.taken} coins`);
  }
}

new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: level.SKY,
  banner: false,
  audio: { noAudio: true },
  fps: { smoothStep: false },
  physics: { default: "arcade", arcade: { gravity: { y: level.GRAVITY } } },
  scene: Playground,
});
