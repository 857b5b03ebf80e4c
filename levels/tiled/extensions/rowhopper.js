// Rowhopper in Tiled: each save is checked, a level can be assessed, and a tool plays from the cell
// that you click.
// "rowhopper edit" puts the program on Tiled's PATH.

const ROWS = ["back", "middle", "front"];
const KIT_TILE_PIXELS = 16;
const ASSESS_SECONDS = 120; // Tiled cannot run a script in the background, so it waits
const NOT_FOUND = "Cannot run rowhopper. Open the level with \"rowhopper edit\", or put it on your PATH.";

let game = null; // a Process is killed when nothing refers to it

function isOrthogonalMap(asset) {
    return asset && asset.isTileMap && asset.fileName && asset.orientation === TileMap.Orthogonal;
}

function allLayers(group) {
    let layers = [];
    for (let i = 0; i < group.layerCount; i++) {
        const layer = group.layerAt(i);
        layers = layers.concat([layer], layer.isGroupLayer ? allLayers(layer) : []);
    }
    return layers;
}

// The outermost name decides, as in the game.
function rowOf(layer) {
    let row = null;
    for (; layer; layer = layer.parentLayer) {
        const name = layer.name.trim().toLowerCase();
        row = ROWS.includes(name) ? name : row;
    }
    return row;
}

// Messages begin "middle, cell 5,7:" or 'layer "name":', and may end "(object 7)".
function jumpTo(fileName, message) {
    const map = tiled.open(fileName);
    const layers = allLayers(map);
    const id = /\(object (\d+)\)$/.exec(message);
    const cell = /(?:^| in )([^,]*), cell (-?\d+),(-?\d+)/.exec(message);
    const named = /^layer "([^"]*)"/.exec(message);
    for (const layer of layers.filter(each => id && each.isObjectLayer)) {
        const object = layer.objects.find(each => each.id === Number(id[1]));
        if (object) {
            map.currentLayer = layer;
            map.selectedObjects = [object];
        }
    }
    const name = named ? named[1] : cell && !id ? cell[1] : null;
    const layer = name && layers.find(
        each => named ? each.name === name : each.isTileLayer && (rowOf(each) || each.name) === name);
    if (layer) {
        map.currentLayer = layer;
    }
    if (cell) {
        const column = Number(cell[2]), line = Number(cell[3]);
        if (!id) {
            map.selectedArea.set(Qt.rect(column, line, 1, 1));
        }
        tiled.mapEditor.currentMapView.centerOn((column + 0.5) * map.tileWidth,
                                                (line + 0.5) * map.tileHeight);
    }
}

// The JSON that rowhopper prints; or null, if it prints none.
function ask(words) {
    const process = new Process();
    try {
        process.exec("rowhopper", words.concat("--json"), false);
        return JSON.parse(process.readStdOut());
    } catch (error) {
        return null;
    }
}

function listIssues(fileName, findings) {
    for (const finding of findings) {
        const text = `${FileInfo.fileName(finding.file || fileName)}: ${finding.message}`;
        const jump = () => jumpTo(fileName, finding.message);
        if (finding.severity === "error") {
            tiled.error(text, jump);
        } else {
            tiled.warn(text, jump);
        }
    }
}

// Lists the findings in the Issues view, and returns them; or null if rowhopper did not run.
function check(map) {
    const findings = ask(["check", map.fileName]);
    if (findings) {
        listIssues(map.fileName, findings);
    } else {
        tiled.warn(NOT_FOUND, () => {});
    }
    return findings;
}

function describeAssessment(result) {
    const windows = result.sections.map(each => each.window_ticks).filter(ticks => ticks !== null);
    const lines = [result.solved ? `Traps found: ${result.traps.length}.` : "No way through was found."];
    if (windows.length) {
        lines.push(`Tightest window: ${Math.min(...windows)} ticks.`,
                   `Unseen dangers: ${result.unseen.length}.`,
                   `Expected deaths: ${result.expected_deaths.toFixed(2)}.`);
    }
    if (result.cut_short) {
        lines.push(`It stopped after ${ASSESS_SECONDS} s. Run "rowhopper assess" in a terminal for the rest.`);
    }
    if (result.findings.length) {
        lines.push("See View > Views and Toolbars > Issues.");
    }
    return lines.join("\n");
}

function assess(map) {
    if (!isOrthogonalMap(map)) {
        tiled.alert("Save the map first.");
        return;
    }
    if (map.modified) {
        tiled.trigger("Save");
    }
    const result = ask(["assess", map.fileName, "--seconds", `${ASSESS_SECONDS}`]);
    if (result) {
        listIssues(map.fileName, result.findings);
        tiled.alert(describeAssessment(result));
    } else {
        tiled.alert(check(map) ? "The level has mistakes to mend first. See View > Views and Toolbars > Issues."
                               : NOT_FOUND);
    }
}

function playFrom(map, cell) {
    if (!isOrthogonalMap(map)) {
        tiled.alert("Save the map first.");
        return;
    }
    if (map.modified) {
        tiled.trigger("Save");
    }
    if (game) {
        game.terminate();
        game.waitForFinished(1000);
    }
    const at = `${cell.x},${cell.y},${rowOf(map.currentLayer) || "middle"}`;
    game = new Process();
    if (!game.start("rowhopper", ["play", map.fileName, "--at", at])) {
        tiled.alert(NOT_FOUND);
    } else if (game.waitForFinished(400) && game.exitCode !== 0) {
        tiled.alert(game.readStdErr());
    }
}

// Tiled opens a map on its first group, where the only tool is the one that would offset a row.
function selectMiddleTiles(asset) {
    if (isOrthogonalMap(asset) && asset.currentLayer && asset.currentLayer.isGroupLayer) {
        const tiles = allLayers(asset).find(each => each.isTileLayer && rowOf(each) === "middle");
        asset.currentLayer = tiles || asset.currentLayer;
    }
}

// Tiled gives a new object its picture's size in pixels, and selects it. The pictures of things are
// drawn for KIT_TILE_PIXELS, so on a map of other tiles each is scaled at that moment.
function scaleNewThings(map) {
    if (!map.isTileMap) {
        return;
    }
    let lastId = 0;
    for (const layer of allLayers(map).filter(each => each.isObjectLayer)) {
        layer.objects.forEach(object => lastId = Math.max(lastId, object.id));
    }
    map.selectedObjectsChanged.connect(() => {
        const added = map.selectedObjects.filter(object => object.id > lastId);
        for (const object of added) {
            const tile = object.tile;
            lastId = Math.max(lastId, object.id);
            if (tile && tile.tileset.name === "things" && object.width === tile.width &&
                object.height === tile.height &&
                (map.tileWidth !== KIT_TILE_PIXELS || map.tileHeight !== KIT_TILE_PIXELS)) {
                object.size = Qt.size(tile.width * map.tileWidth / KIT_TILE_PIXELS,
                                      tile.height * map.tileHeight / KIT_TILE_PIXELS);
            }
        }
    });
}

for (const prepare of [selectMiddleTiles, scaleNewThings]) {
    tiled.openAssets.forEach(prepare);
    tiled.assetOpened.connect(prepare);
}
tiled.assetSaved.connect(asset => {
    if (isOrthogonalMap(asset)) {
        check(asset);
    }
});

const checkAction = tiled.registerAction("RowhopperCheck", () => {
    const findings = isOrthogonalMap(tiled.activeAsset) ? check(tiled.activeAsset) : null;
    if (findings) {
        tiled.alert(findings.length ? `The saved level has mistakes (${findings.length}). ` +
                                      "See View > Views and Toolbars > Issues."
                                    : "The saved level has no mistakes.");
    }
});
checkAction.text = "Check Rowhopper Level";
checkAction.shortcut = "F7";
tiled.extendMenu("Map", [{separator: true}, {action: "RowhopperCheck"}]);

const assessAction = tiled.registerAction("RowhopperAssess", () => assess(tiled.activeAsset));
assessAction.text = "Assess Rowhopper Level (may take half a minute)";
assessAction.shortcut = "F8";
tiled.extendMenu("Map", [{action: "RowhopperAssess"}]);

tiled.registerTool("RowhopperPlayFromHere", {
    name: "Play from Here",
    icon: "../../tilesets/things/start.png",
    tilePositionChanged() {
        const row = rowOf(this.map && this.map.currentLayer) || "middle";
        this.statusInfo = `Click to play from ${this.tilePosition.x},${this.tilePosition.y},${row}`;
    },
    mouseReleased(button) {
        if (button === Qt.LeftButton) {
            playFrom(this.map, this.tilePosition);
        }
    },
});

// The key belongs to an action, which picks the tool.
const pickAction = tiled.registerAction("RowhopperPickPlayFromHere",
                                        () => tiled.trigger("RowhopperPlayFromHere"));
pickAction.text = "Play from Here";
pickAction.shortcut = "F6";
tiled.extendMenu("Map", [{action: "RowhopperPickPlayFromHere"}]);
