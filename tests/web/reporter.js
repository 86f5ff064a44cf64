// Runs in the page of a real window, and tells the tests' server what a player would see.

const report = { visit: Math.random(), frames: 0, isLocked: false, locks: 0, replay: null };

URL.createObjectURL = (blob) => {
  blob.text().then((text) => (report.replay = text));
  return "";
};
HTMLAnchorElement.prototype.click = () => undefined;

document.addEventListener("pointerlockchange", () => {
  report.isLocked = document.pointerLockElement !== null;
  report.locks += report.isLocked;
});

// J opens the game in a new tab, as a link to it would.
addEventListener("keydown", ({ key }) => key === "j" && open("./", "_blank", "noopener"));

async function send() {
  for (const id of ["status", "notice", "problem"])
    report[id] = document.getElementById(id).textContent;
  report.frames++;
  report.isFullscreen = document.fullscreenElement !== null;
  report.hasFocus = document.hasFocus();
  await fetch("report", { method: "POST", body: JSON.stringify(report) }).catch(() => undefined);
  requestAnimationFrame(send);
}

requestAnimationFrame(send);
