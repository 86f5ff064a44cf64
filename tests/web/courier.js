// Runs in the page of a browser that has no driver. It restores the server's backup, comes back
// afresh, makes a backup of its own, and sends that to the server.

const frame = () => new Promise(requestAnimationFrame);
const status = () => document.getElementById("status").textContent;
const post = (report) => fetch("report", { method: "POST", body: JSON.stringify(report) });

async function press(code) {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  await frame();
  await frame();
}

async function choose(pattern) {
  while (!pattern.test(status())) await press("ArrowDown");
  await press("Enter");
}

URL.createObjectURL = (blob) => {
  blob.text().then((backup) => post({ backup }));
  return "";
};
HTMLAnchorElement.prototype.click = () => undefined;

while (!status()) await frame();
if (sessionStorage.isRestored) {
  await choose(/: Settings$/);
  await choose(/: Backup$/);
  await choose(/: Make a backup$/);
} else {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch("given.backup")).blob()], "given.backup"));
  dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  while (status() !== "Backup: Make a backup") await frame();
  sessionStorage.isRestored = true;
  location.reload();
}
