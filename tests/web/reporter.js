// Runs in the page of a real window, and tells the tests' server what a player would see.

const report = { visit: Math.random(), frames: 0, isLocked: false, locks: 0, saves: 0 };

URL.createObjectURL = (blob) => {
  blob.text().then((replay) => Object.assign(report, { replay, saves: report.saves + 1 }));
  return "";
};
HTMLAnchorElement.prototype.click = () => undefined;

document.addEventListener("pointerlockchange", () => {
  report.isLocked = document.pointerLockElement !== null;
  report.locks += report.isLocked;
});

// J opens the game in a new tab, as a link to it would.
addEventListener("keydown", ({ key }) => key === "j" && open("./", "_blank", "noopener"));

// U follows a link to the fragment that the server has.
addEventListener("keydown", async ({ key }) => {
  if (key === "u") location.hash = await (await fetch("fragment")).text();
});

async function send() {
  for (const id of ["status", "notice", "problem"])
    report[id] = document.getElementById(id).textContent;
  report.frames++;
  report.time = Date.now();
  report.isFullscreen = document.fullscreenElement !== null;
  report.hasFocus = document.hasFocus();
  await fetch("report", { method: "POST", body: JSON.stringify(report) }).catch(() => undefined);
  requestAnimationFrame(send);
}

requestAnimationFrame(send);
