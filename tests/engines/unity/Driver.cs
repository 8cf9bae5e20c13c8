// Plays the steps that editors.py describes, through the package's menu.
using System.Collections.Generic;
using System.IO;
using System.Json;
using System.Linq;
using UnityEditor;
using UnityEngine;

static class Driver
{
    static readonly Quaternion upright = new Quaternion(-0.70710678f, 0, 0, 0.70710678f);

    static IEnumerable<GameObject> Rocks => GameObject.InScene.Where(any => any.prefab != null);

    static void Main(string[] arguments)
    {
        Application.dataPath = Path.Combine(arguments[0], "Assets");
        AddAsset("Assets/Rocks/ledge.prefab").localPosition = new Vector3(7, 8, 9);
        AddAsset("Assets/Models/ledge.fbx");
        AddAsset("Assets/calibration_rock.fbx");
        Transform crag = AddAsset("Assets/Rocks/crag.fbx");
        crag.localRotation = upright;
        crag.localScale = Vector3.one * 100;

        var states = new JsonArray();
        foreach (JsonValue step in (JsonArray)JsonValue.Parse(File.ReadAllText(arguments[1])))
        {
            Debug.Log("");
            Play(step);
            states.Add(new JsonObject
            {
                ["message"] = Debug.last,
                ["rocks"] = new JsonArray(Rocks.Select(Describe)),
                ["cells"] = new JsonArray(GameObject.InScene.Where(any => any.name.StartsWith("cell_"))
                    .Select(cell => (JsonValue)cell.name))
            });
        }
        File.WriteAllText(arguments[2], states.ToString());
    }

    static Transform AddAsset(string path)
    {
        AssetDatabase.assets[path] = new GameObject(Path.GetFileNameWithoutExtension(path)) { isAsset = true };
        return AssetDatabase.assets[path].transform;
    }

    static void Play(JsonValue step)
    {
        EditorUtility.picked = step["path"];
        switch ((string)step["do"])
        {
            case "import":
                File.WriteAllText(step["path"], step["text"]);
                Scarp.ScarpMenu.ImportRocks();
                break;
            case "delete":
                File.Delete(step["path"]);
                break;
            case "undo":
                Undo.PerformUndo();
                break;
            case "mark":
                Rocks.First().isMarked = true;
                break;
            case "copy":
                GameObject rock = Rocks.First();
                PrefabUtility.InstantiatePrefab(rock.prefab, rock.transform.parent).name = rock.name + " (1)";
                break;
            case "pack":
                Rocks.First().transform.parent.gameObject.isPacked = true;
                break;
            case "export":
                Selection.activeGameObject = MakeTerrain(step["terrain"]).gameObject;
                Scarp.ScarpMenu.ExportTerrain();
                break;
        }
    }

    /// <summary>As Import Raw does, with Flip Vertically off.</summary>
    static Terrain MakeTerrain(JsonValue given)
    {
        int side = given["side"];
        var heights = new float[side, side];
        for (int sample = 0; sample < side * side; ++sample)
            heights[sample / side, sample % side] = (int)given["raw"][sample] / 65536f;
        Terrain terrain = new GameObject("Terrain").AddComponent<Terrain>();
        terrain.terrainData = new TerrainData { heights = heights, size = VectorOf(given["size"]) };
        terrain.transform.localPosition = VectorOf(given["position"]);
        return terrain;
    }

    static Vector3 VectorOf(JsonValue list) => new Vector3(list[0], list[1], list[2]);

    static JsonValue Describe(GameObject rock)
    {
        var points = new JsonArray();
        foreach (Vector3 point in new[] { Vector3.zero, new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) })
        {
            Vector3 stored = rock.prefab.name == "crag" ? new Vector3(point.x, -point.z, point.y) * 0.01f : point;
            Vector3 world = rock.transform.TransformPoint(stored);
            points.Add(new JsonArray(world.x, world.y, world.z));
        }
        Transform cell = rock.transform;
        while (cell != null && !cell.name.StartsWith("cell_"))
            cell = cell.parent;
        return new JsonObject
        {
            ["asset"] = rock.prefab.name,
            ["cell"] = cell == null ? "" : cell.name,
            ["marked"] = rock.isMarked,
            ["points"] = points
        };
    }
}
