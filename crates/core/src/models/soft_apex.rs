//! Lighter gravity near the top of a jump, and the sums that keep its height and timing exact.

use super::platformer::Platformer;

/// Gravity is multiplied by `multiplier` while the jumper moves slower than `speed`, up or down.
#[derive(Clone, Copy)]
pub struct SoftApex {
    pub multiplier: f64,
    pub speed: f64,
}

impl Default for SoftApex {
    fn default() -> Self {
        Self { multiplier: 1.0, speed: 0.0 }
    }
}

impl SoftApex {
    /// How much longer a coast from `speed` lasts than a parabola of the same speed and height.
    pub fn stretch(self, speed: f64) -> f64 {
        speed * (speed + self.extra() * self.speed.min(speed)) / self.plain_square(speed)
    }

    /// The square of the speed that would coast as high as `speed` does, were the apex not soft.
    pub fn plain_square(self, speed: f64) -> f64 {
        speed * speed + self.extra() * self.speed.min(speed).powi(2)
    }

    /// The speed that coasts as high as `plain` would, were the apex not soft.
    pub fn soften(self, plain: f64) -> f64 {
        let from_outside = plain * plain - self.extra() * self.speed * self.speed;
        from_outside.max(plain * plain * self.multiplier).sqrt()
    }

    /// How many of `seconds` a rise at `speed` spends in the lighter gravity.
    pub fn seconds_inside(self, speed: f64, gravity: f64, seconds: f64) -> f64 {
        if self.multiplier == 1.0 {
            return 0.0;
        }
        seconds - ((speed - self.speed) / gravity).clamp(0.0, seconds.max(0.0))
    }

    /// Raises `body` for `seconds`. Returns the distance, and the gravity that it ends in.
    pub fn rise(self, body: &mut Platformer, gravity: f64, seconds: f64) -> (f64, f64) {
        let inside = self.seconds_inside(body.vy, gravity, seconds);
        let distance = body.rise(gravity, seconds - inside);
        if inside <= 0.0 {
            return (distance, gravity);
        }
        let light = gravity * self.multiplier;
        (distance + body.rise(light, inside), light)
    }

    /// Drops `body` for `seconds`. Returns the distance, and the gravity that it ends in.
    pub fn fall(self, body: &mut Platformer, gravity: f64, limit: f64, seconds: f64) -> (f64, f64) {
        let light = gravity * self.multiplier;
        let inside = ((body.vy + self.speed) / light).min(seconds);
        if self.multiplier == 1.0 || inside <= 0.0 {
            return (body.fall(gravity, limit, seconds), gravity);
        }
        let distance =
            body.fall(light, limit, inside) + body.fall(gravity, limit, seconds - inside);
        (distance, if inside < seconds { gravity } else { light })
    }

    /// How much longer each change of speed takes near the apex, as a share.
    fn extra(self) -> f64 {
        1.0 / self.multiplier - 1.0
    }
}
