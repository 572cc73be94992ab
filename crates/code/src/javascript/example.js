const launch = 8;
let speed = 0; // This lasts from frame to frame.

function frame(me, keys) {
  if (me.onGround) speed = keys.jumpPressed ? launch : 0;
  speed -= 0.4;
  me.y += speed;
}
