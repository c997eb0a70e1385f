// The controls that both games share. A game's script defines `View`, made from the replay:
//
//   teams          the two names
//   length         the number of frames
//   bounds         [left, top, width, height] of the picture, in the game's units
//   frameSeconds   how long a frame lasts at normal speed
//   leadIn         how many frames before an event a jump to it lands
//   layers         the names of the overlays that can be switched on and off
//   hidden         those of them that start off
//   status(frame)  {score, clock}
//   reasons(frame) a list of {side, title, text}
//   draw(pen, position, shown)   `position` may lie between frames; `shown` is a set of layers
//   describe(frame, x, y)        the tooltip for a point
//
// Names and notes come from users, so they reach the page only as `textContent` or canvas text.

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

class Player {
  constructor(view) {
    this.view = view;
    this.last = view.length - 1;
    this.position = 0;
    this.animation = null;
    this.shown = new Set(view.layers.filter((layer) => !view.hidden.includes(layer)));
    this.events = [...byId("events").children].map((item) => ({
      item,
      frame: Number(item.dataset.frame),
      headline: item.classList.contains("headline"),
    }));
    this.headlines = this.events.filter((event) => event.headline);
    this.build();
    this.listen();
    this.seek(Number(location.hash.slice(1)) || 0);
    new ResizeObserver(() => this.resize()).observe(byId("stage"));
  }

  get frame() {
    return Math.floor(this.position);
  }

  build() {
    document.querySelectorAll(".team strong").forEach((name, side) => {
      name.textContent = this.view.teams[side];
    });
    byId("scrubber").max = this.last;
    for (const { item, frame } of this.headlines) {
      const mark = element("i", { className: item.className, title: item.lastChild.lastChild.textContent });
      mark.dataset.kind = item.dataset.kind;
      mark.style.left = `${(100 * frame) / this.last}%`;
      byId("marks").append(mark);
    }
    for (const layer of this.view.layers) {
      const box = element("input", { type: "checkbox", checked: this.shown.has(layer) });
      box.onchange = () => {
        this.shown[box.checked ? "add" : "delete"](layer);
        this.draw();
      };
      byId("layers").append(element("label", {}, box, layer));
    }
  }

  listen() {
    const actions = {
      play: () => (this.animation ? this.pause() : this.play()),
      back: () => this.step(-1),
      forward: () => this.step(1),
      previous: () => this.jump(this.headlines.findLast((event) => event.frame < this.frame)),
      next: () => this.jump(this.headlines.find((event) => this.entry(event) > this.frame)),
    };
    const keys = {
      " ": actions.play,
      arrowleft: (key) => this.step(key.shiftKey ? -25 : -1),
      arrowright: (key) => this.step(key.shiftKey ? 25 : 1),
      arrowup: () => this.changeSpeed(1),
      arrowdown: () => this.changeSpeed(-1),
      p: actions.previous,
      n: actions.next,
      home: () => this.seek(0),
      end: () => this.seek(this.last),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    for (const event of this.events) event.item.onclick = () => this.jump(event);
    document.onkeydown = (key) => {
      const action = keys[key.key.toLowerCase()];
      const ticksBox = key.key === " " && key.target.matches("[type=checkbox]:focus-visible");
      if (!action || ticksBox || key.ctrlKey || key.metaKey || key.altKey) return;
      key.preventDefault();
      action(key);
    };
    byId("scrubber").oninput = ({ target }) => this.seek(Number(target.value));
    byId("scrubber").onchange = () => this.bookmark();
    byId("every-event").onchange = ({ target }) => {
      byId("events").classList.toggle("every", target.checked);
      this.follow();
    };
    byId("pitch").onmousemove = ({ target, offsetX, offsetY }) => {
      const [left, top, width] = this.view.bounds;
      const unit = width / target.clientWidth;
      target.title = this.view.describe(this.frame, left + offsetX * unit, top + offsetY * unit);
    };
  }

  play() {
    if (this.frame === this.last) this.seek(0);
    let then;
    const advance = (now) => {
      const seconds = Math.min((now - (then ?? now)) / 1000, 0.25); // a hidden tab does not run on
      then = now;
      this.animation = requestAnimationFrame(advance);
      this.seek(this.position + (seconds * byId("speed").value) / this.view.frameSeconds);
      if (this.frame === this.last) this.pause();
    };
    this.animation = requestAnimationFrame(advance);
    byId("play").ariaPressed = true;
  }

  pause() {
    cancelAnimationFrame(this.animation);
    this.animation = null;
    byId("play").ariaPressed = false;
    this.seek(this.frame);
    this.bookmark();
  }

  step(frames) {
    this.position = this.frame + frames;
    this.pause();
  }

  changeSpeed(notches) {
    const speed = byId("speed");
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + notches, speed.length - 1));
  }

  // While playing, a jump lands a little early, to show how the event came about.
  entry(event) {
    return event.frame - (this.animation ? this.view.leadIn : 0);
  }

  jump(event) {
    if (!event) return;
    this.seek(this.entry(event));
    this.bookmark();
  }

  // Keeps the frame in the address, so that a reload or a link returns to it.
  bookmark() {
    location.replace(`#${this.frame}`);
  }

  seek(position) {
    this.position = Math.max(0, Math.min(position, this.last));
    this.draw();
    if (this.frame !== this.told) this.tell();
  }

  resize() {
    const [, , width, height] = this.view.bounds;
    const [stage, canvas] = [byId("stage"), byId("pitch")];
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    canvas.style.width = `${width * scale}px`;
    canvas.width = width * scale * devicePixelRatio;
    canvas.height = height * scale * devicePixelRatio;
    this.draw();
    document.body.classList.add("ready");
  }

  draw() {
    const [left, top, width] = this.view.bounds;
    const context = byId("pitch").getContext("2d");
    const scale = context.canvas.width / width;
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    this.view.draw(new Pen(context), this.position, this.shown);
  }

  // Brings everything around the pitch up to the current frame.
  tell() {
    this.told = this.frame;
    const { score, clock } = this.view.status(this.frame);
    const latest = this.events.findLast((event) => event.frame <= this.frame);
    byId("score").textContent = score.join(" – ");
    byId("clock").textContent = clock;
    byId("caption").textContent = latest?.item.querySelector("span").textContent ?? "";
    byId("scrubber").value = this.frame;
    byId("reasons").replaceChildren(
      ...this.view
        .reasons(this.frame)
        .map(({ side, title, text }) => element("p", { className: `side-${side}` }, element("b", {}, title), text)),
    );
    this.follow();
  }

  // Marks the latest listed event, and scrolls to it if it is out of sight.
  follow() {
    const list = byId("events");
    const listed = byId("every-event").checked ? this.events : this.headlines;
    const item = listed.findLast((event) => event.frame <= this.frame)?.item;
    if (item === this.current) return;
    this.current?.classList.remove("current");
    this.current = item;
    if (!item) return;
    item.classList.add("current");
    const top = item.offsetTop - list.scrollTop;
    if (top < 0 || top + item.offsetHeight > list.clientHeight) {
      list.scrollTop = item.offsetTop - list.clientHeight / 2;
    }
  }
}

new Player(new View(await unpack(byId("replay").textContent)));
