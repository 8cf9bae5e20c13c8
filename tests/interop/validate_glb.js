// Prints what Khronos's validator finds in the glb named, as JSON.
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[2]));
require("gltf-validator")
    .validateBytes(bytes, {ignoredIssues: ["UNUSED_OBJECT"]})
    .then((report) => console.log(JSON.stringify(report.issues)));
