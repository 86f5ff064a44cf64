#!/usr/bin/env python3
"""Writes one dart in many ways, and files that must be refused, into the folder that is named.

Each line of `cases.tsv` there has the files that are opened together, of which the first is the
model; then the plain OBJ file that it must come out the same as, or "-" if it is refused; and then
some words of what the player is told. The desktop's readers and the page's are held to it alike.
"""
import base64
import json
import math
import struct
import sys
import zipfile
import zlib
from pathlib import Path

FOLDER = Path(sys.argv[1])
JPEG = (Path(__file__).parent / "paint.jpg").read_bytes()  # the hull's colour, then the fin's

# Its nose is at +Z. The colours are #FF8800 and #223366.
POINTS = [(0, 0, 10), (-10, 0, -8), (10, 0, -8), (0, 2.5, -5), (0, -2, -5), (0, 7, -9), (0, 1, -9)]
HULL = [(0, 2, 3), (0, 3, 1), (1, 3, 2), (0, 4, 2), (0, 1, 4), (1, 2, 4)]
FIN = [(3, 5, 6)]
HULL_BYTES, FIN_BYTES = (0xFF, 0x88, 0), (0x22, 0x33, 0x66)
HULL_LIGHT, FIN_LIGHT = (1, 0.246201, 0), (0.015996, 0.033105, 0.132868)

cases = []


def write(name, content):
    path = FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def case(name, content, twin="dart.obj", told="", beside=()):
    cases.append(f"{'|'.join([write(name, content), *beside])}\t{twin}\t{told}\n")


def refused(name, content, told):
    case(name, content, "-", told)


def png(rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    lines = b"".join(b"\0" + b"".join(bytes((*p, 255)[:4]) for p in row) for row in rows)
    parts = chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + parts


def zipped(entries):
    with zipfile.ZipFile(FOLDER / "draft", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return (FOLDER / "draft").read_bytes()


def obj(library):
    def faces(triangles, place):
        return "".join(f"f {a + 1}/{place} {b + 1}/{place} {c + 1}/{place}\n" for a, b, c in triangles)

    points = "".join("v %g %g %g\n" % point for point in POINTS)
    return (f"mtllib {library}\n{points}vt .25 .5\nvt .75 .5\n"
            f"usemtl hull\n{faces(HULL, 1)}usemtl fin\n{faces(FIN, 2)}")


def mtl(hull, fin):
    colours = [value / 255 for value in (*hull, *fin)]
    return "newmtl hull\nKd %g %g %g\nnewmtl fin\nKd %g %g %g\n" % tuple(colours)


def twin(name, hull, fin):
    write(f"{name}.mtl", mtl(hull, fin))
    return write(f"{name}.obj", obj(f"{name}.mtl"))


class Gltf:
    def __init__(self):
        self.data = b""
        self.json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}

    def add(self, kind, item):
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, rows, code="f", **more):
        size = len(rows[0])
        view = self.view(b"".join(struct.pack(f"<{size}{code}", *row) for row in rows))
        return self.add("accessors", {
            "bufferView": view, "count": len(rows), "type": f"VEC{size}" if size > 1 else "SCALAR",
            "componentType": {"f": 5126, "I": 5125, "H": 5123}[code], **more})

    def material(self, light=(1, 1, 1), alpha=1, texture=None, **more):
        paint = {"baseColorFactor": [*light, alpha]}
        if texture:
            paint["baseColorTexture"] = texture
        return self.add("materials", {"pbrMetallicRoughness": paint, **more})

    def texture(self, source, wrap=10497, **more):
        image = {"uri": source}
        if isinstance(source, bytes):
            kind = "png" if source[1:4] == b"PNG" else "jpeg"
            image = {"bufferView": self.view(source), "mimeType": f"image/{kind}"}
        sampler = self.add("samplers", {"wrapS": wrap, "wrapT": wrap})
        index = self.add("textures", {"source": self.add("images", image), "sampler": sampler})
        return {"index": index, **more}

    def primitive(self, triangles, material, points=POINTS, mode=4, **attributes):
        box = {"min": list(map(min, zip(*points))), "max": list(map(max, zip(*points)))}
        indices = self.accessor([(index,) for triangle in triangles for index in triangle], "I")
        return {"attributes": {"POSITION": self.accessor(points, **box), **attributes},
                "indices": indices, "material": material, "mode": mode}

    def everywhere(self, value, *more, **named):
        return self.accessor([value] * len(POINTS), *more, **named)

    def node(self, *primitives, is_root=True, **more):
        if primitives:
            more["mesh"] = self.add("meshes", {"primitives": primitives})
        node = self.add("nodes", more)
        self.json["scenes"][0]["nodes"] += [node] * is_root
        return node

    def text(self, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        return json.dumps({**self.json, "buffers": [{"byteLength": len(self.data), "uri": uri}]})

    def glb(self):
        text = json.dumps({**self.json, "buffers": [{"byteLength": len(self.data)}]}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def plain():
    g = Gltf()
    g.node(g.primitive(HULL, g.material(HULL_LIGHT)), g.primitive(FIN, g.material(FIN_LIGHT)))
    return g


def textured(source, hull=(0.25, 0.25), fin=(0.75, 0.25), light=(1, 1, 1), **more):
    g = Gltf()
    paint = g.material(light, texture=g.texture(source, **more))
    places = f"TEXCOORD_{more.get('texCoord', 0)}"
    g.node(*(g.primitive(triangles, paint, **{"TEXCOORD_0": g.everywhere((0.9, 0.9)), places: g.everywhere(place)})
             for triangles, place in ((HULL, hull), (FIN, fin))))
    return g


def extended(g, name, is_required=False):
    g.json["extensionsUsed"] = [name]
    if is_required:
        g.json["extensionsRequired"] = [name]
    return g


GREEN, WHITE, GREY = (0, 255, 0), (255, 255, 255), (0x44, 0x44, 0x44)
PALETTE = png([[HULL_BYTES, FIN_BYTES], [GREEN, GREEN]])


def geometry():
    case("factors.glb", plain().glb())
    case("within.gltf", plain().text())
    case("beside.gltf", plain().text("the%20data.bin"), beside=[write("the data.bin", plain().data)])
    case("renamed.dat", plain().glb())

    # The parent turns a quarter about Y and doubles. The hull is mirrored, and the fin is moved.
    g = Gltf()
    back = [(-z / 2, y / 2, x / 2) for x, y, z in POINTS]
    hull = g.primitive([t[::-1] for t in HULL][::-1], g.material(HULL_LIGHT), [(x, -y, z) for x, y, z in back])
    fin = g.primitive(FIN, g.material(FIN_LIGHT), [(x - 3, y - 4, z) for x, y, z in back])
    children = [g.node(hull, is_root=False, scale=[1, -1, 1]),
                g.node(fin, is_root=False, matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 4, 0, 1])]
    g.node(children=children, rotation=[0, 0.5**0.5, 0, 0.5**0.5], scale=[2, 2, 2])
    g.node(g.primitive(HULL, g.material(GREEN)), is_root=False, translation=[50, 0, 0])
    case("nodes.glb", g.glb())

    g = plain()
    g.json["nodes"][0].update(scale=[1e-6] * 3)
    case("tiny.glb", g.glb())

    g = Gltf()
    paint = g.material(HULL_LIGHT)
    g.node(g.primitive([(0, 2, 3, 1)], paint, mode=6), g.primitive([(3, 2, 1, 4, 0)], paint, mode=5),
           g.primitive([(0, 4, 2)], paint), g.primitive(FIN, g.material(FIN_LIGHT)))
    g.node(g.primitive([(0, 1)], paint, [(0, 0, 0), (0, 90, 0)], mode=1))
    case("strips.glb", g.glb())


def colours():
    g = Gltf()
    half = g.material((1, 0.5, 1))
    shorts = [round(65535 * value) for value in (FIN_LIGHT[0], 2 * FIN_LIGHT[1], FIN_LIGHT[2], 1)]
    g.node(g.primitive(HULL, half, COLOR_0=g.everywhere((1, 2 * HULL_LIGHT[1], 0))),
           g.primitive(FIN, half, COLOR_0=g.everywhere(shorts, "H", normalized=True)))
    case("vertex-colours.glb", g.glb())

    g = plain()
    for material in g.json["materials"]:
        gloss = {"diffuseFactor": material.pop("pbrMetallicRoughness")["baseColorFactor"]}
        material["extensions"] = {"KHR_materials_pbrSpecularGlossiness": gloss}
    case("gloss.glb", extended(g, "KHR_materials_pbrSpecularGlossiness", True).glb())
    case("unlit.glb", extended(plain(), "KHR_materials_unlit", True).glb())

    g = plain()
    masked = g.material(texture=g.texture(png([[(*GREEN, 100)]])), alphaMode="MASK")
    g.node(g.primitive(HULL, masked, TEXCOORD_0=g.everywhere((0.5, 0.5))),
           g.primitive(HULL, g.material(alpha=0, alphaMode="BLEND")))
    g.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0
    case("clear.glb", g.glb())


def textures():
    case("png.glb", textured(PALETTE).glb())
    case("jpeg.glb", textured(JPEG).glb())
    case("data.gltf", textured("data:image/png;base64," + base64.b64encode(PALETTE).decode()).text())
    case("outer.glb", textured("Maps/my%20paint.png").glb(), beside=[write("Maps/my paint.png", PALETTE)])
    case("tinted.glb", textured(png([[(255, 255, 0), (0x22, 0x6A, 0x66)]]), light=(1, HULL_LIGHT[1], 1)).glb())
    case("second-set.glb", textured(PALETTE, texCoord=1).glb())
    case("repeat.glb", textured(PALETTE, (1.25, -0.75), (-0.25, 2.25)).glb())
    case("mirror.glb", textured(PALETTE, (1.75, -0.25), (1.25, 1.75), wrap=33648).glb())
    case("clamp.glb", textured(PALETTE, (-0.25, -0.25), (1.25, -0.25), wrap=33071).glb())

    # Scaled, turned and moved, these come to (0.25, 0.25) and (0.75, 0.25).
    moved = {"KHR_texture_transform": {"offset": [0.1, 0.9], "scale": [2, 0.5], "rotation": math.pi / 2}}
    g = textured(PALETTE, (0.325, 0.3), (0.325, 1.3), extensions=moved)
    case("moved.glb", extended(g, "KHR_texture_transform").glb())

    paint = "newmtl hull\nKd 0 0 0\nmap_Kd paint.jpg\nnewmtl fin\nmap_Kd paint.jpg\n"
    case("jpeg.obj", obj("jpeg.mtl"), beside=[write("jpeg.mtl", paint), write("paint.jpg", JPEG)])

    case("lost.glb", textured("gone.png").glb(), "white.obj", '"gone.png" is left out')
    case("cut.glb", textured(PALETTE[:30]).glb(), "white.obj", "left out: it is damaged")
    g = textured(b"RIFF\0\0\0\0WEBP")
    webp = g.json["textures"][0]
    webp["extensions"] = {"EXT_texture_webp": {"source": webp.pop("source")}}
    case("webp.glb", extended(g, "EXT_texture_webp", True).glb(), "white.obj", "not a PNG or a JPEG")
    case("wide.glb", textured(png([[WHITE] * 8193])).glb(), "white.obj", "limit of 8192 pixels")


def stl():
    triangles = [[(x, -z, y) for x, y, z in (POINTS[i] for i in t)] for t in HULL + FIN]
    facets = b"".join(struct.pack("<12fH", 0, 0, 0, *a, *b, *c, 0) for a, b, c in triangles)
    binary = b"solid, as some programs begin even this kind".ljust(80) + struct.pack("<I", 7) + facets
    loops = ("".join("vertex %e %e %e\r\n" % point for point in t) for t in triangles)
    text = "".join(f"facet normal 0 0 0\r\nouter loop\r\n{loop}endloop\r\nendfacet\r\n" for loop in loops)
    case("binary.stl", binary, "grey.obj")
    case("TEXT.STL", f"solid dart\r\n{text}endsolid dart\r\n", "grey.obj")
    refused("cut.stl", bytes(80) + binary[80:200], "it is damaged, or is not STL")
    return binary


def zips(binary_stl):
    g = textured("textures/paint.png")
    site = {"license.txt": "Free", "other/paint.png": png([[GREEN]]), "textures/": "",
            "scene.gltf": g.text("scene.bin"), "scene.bin": g.data, "textures/paint.png": PALETTE}
    case("site.zip", zipped(site))
    paint = mtl(HULL_BYTES, FIN_BYTES)
    case("obj.zip", zipped({"__MACOSX/._a.obj": "\0", "My\\a.obj": obj("../A.mtl"), "a.mtl": paint}))
    case("formats.zip", zipped({"a.stl": binary_stl, "a.glb": plain().glb(), "text/a.gltf": plain().text()}))
    case("stl.zip", zipped({"a.stl": binary_stl}), "grey.obj")
    refused("two.zip", zipped({"a.glb": plain().glb(), "b.glb": plain().glb()}), "several models")
    refused("none.zip", zipped({"a.fbx": "x"}), "holds no glTF, OBJ or STL model")
    refused("cut.zip", zipped(site)[:300], "this zip is damaged")
    refused("crowd.zip", zipped({str(i): "" for i in range(10001)}), "limit of 10000 files")

    bomb = zipped({"a.obj": bytes(65 << 20)})
    refused("bomb.zip", bomb, "larger than the limit of 64 MB")
    refused("liar.zip", bomb.replace(struct.pack("<I", 65 << 20), struct.pack("<I", 900)), "it is damaged")


# Each of these names is of a file that is there to be found, or of nothing on this machine.
def escapes():
    data, picture = write("outside/a.bin", plain().data), write("outside/a.png", PALETTE)
    for i, way in enumerate(["../", "%2E%2E/", "a/../../", "..\\", f"{FOLDER.resolve()}/", "https://lander.invalid/"]):
        refused(f"inside/bin-{i}.gltf", plain().text(way + data), 'it needs "a.bin"')
        case(f"inside/png-{i}.glb", textured(way + picture).glb(), "white.obj", '"a.png" is left out')
    for i, name in enumerate(["dart.mtl", "../dart.mtl", f"{FOLDER.resolve()}/dart.mtl"]):
        case(f"escape-{i}.zip", zipped({"a.obj": obj(name)}), "grey.obj", "it is not in the zip")


def faults():
    refused("cut-short.glb", plain().glb()[:200], "it is damaged")
    refused("words.gltf", "{ Have fun }", "it is damaged, or is not glTF 2.0")
    g = Gltf()
    g.node(g.primitive([(0, 1)], g.material(), mode=1))
    refused("lines.glb", g.glb(), "no triangles")
    g = plain()
    g.json["nodes"][0].update(scale=[1e12] * 3)
    refused("vast.glb", g.glb(), "limit of 1000000000 units")
    g = plain()
    g.json["nodes"][0].update(children=[0])
    write("loop.glb", g.glb())  # which the page's library breaks, and so reads

    write("quantised.glb", extended(plain(), "KHR_mesh_quantization", True).glb())

    # One mesh, in so many places that it is too much.
    g = Gltf()
    g.node(g.primitive(HULL * 35000, g.material()))
    for _ in range(9):
        g.node(mesh=0)
    refused("fleet.glb", g.glb(), "limit of 2000000 triangles")


twin("dart", HULL_BYTES, FIN_BYTES)
twin("white", WHITE, WHITE)
twin("grey", GREY, GREY)
geometry()
colours()
textures()
zips(stl())
escapes()
faults()
write("cases.tsv", "".join(cases))
