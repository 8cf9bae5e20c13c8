// Plays the steps that editors.py describes, through the package's menu.
using System;
using System.Collections.Generic;
using System.IO;
using System.Json;
using System.Linq;
using UnityEditor;
using UnityEngine;

static class Driver
{
    static readonly Quaternion upright = new Quaternion(-0.70710678f, 0, 0, 0.70710678f);
    static readonly Dictionary<string, TerrainLayer> layers = new Dictionary<string, TerrainLayer>();

    /// <summary>What a click selects: a prefab's instance, or else a mesh.</summary>
    static IEnumerable<GameObject> Rocks => GameObject.InScene.Where(any =>
        Above(any.transform).Any(one => one.GetComponent<Scarp.ScarpRocks>() != null) &&
        (any.prefab != null || (any.GetComponent<MeshFilter>() != null &&
                                Above(any.transform).All(one => one.gameObject.prefab == null))));

    static IEnumerable<Transform> Above(Transform one) =>
        one == null ? new Transform[0] : new[] { one }.Concat(Above(one.parent));

    static void Main()
    {
        Application.dataPath = Path.GetFullPath("Assets");
        Vector3[] ends = { Vector3.zero, Vector3.right, Vector3.up, Vector3.forward };
        AddAsset("Assets/Rocks/ledge.prefab", MeshObject("ledge", ends)).localPosition = new Vector3(7, 8, 9);
        AddAsset("Assets/Models/ledge.fbx", new GameObject());
        Transform crag = AddAsset("Assets/Rocks/crag.fbx",
            MeshObject("crag", ends.Select(end => new Vector3(end.x, -end.z, end.y) * 0.01f)));
        crag.localRotation = upright;
        crag.localScale = Vector3.one * 100;

        while (Console.ReadLine() != null)
        {
            Debug.Log(EditorUtility.question = "");
            Play(JsonValue.Parse(File.ReadAllText("step.txt")));
            if (EditorUtility.showsProgress)
                throw new InvalidOperationException("The progress bar would stay on the screen.");
            File.WriteAllText("state.txt", new JsonObject
            {
                ["message"] = Debug.last,
                ["question"] = EditorUtility.question,
                ["rocks"] = new JsonArray(Rocks.Select(Describe)),
                ["cells"] = new JsonArray(GameObject.InScene.Where(any => any.name.StartsWith("cell_"))
                    .Select(cell => (JsonValue)cell.name))
            }.ToString());
            Console.WriteLine("SCARP_DONE");
        }
    }

    static GameObject MeshObject(string name, IEnumerable<Vector3> vertices)
    {
        var made = new GameObject(name);
        made.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = name, vertices = vertices.ToArray() };
        made.AddComponent<MeshRenderer>();
        return made;
    }

    static GameObject NodeOf(JsonValue given)
    {
        GameObject made = MeshObject(given["name"], ListOf(given["vertices"]).Select(VectorOf));
        made.GetComponent<MeshFilter>().sharedMesh.triangles =
            ListOf(given["faces"]).SelectMany(ListOf).Select(corner => (int)corner).ToArray();
        JsonValue turn = given["rotation"];
        made.transform.localPosition = VectorOf(given["translation"]);
        made.transform.localRotation = new Quaternion(turn[0], turn[1], turn[2], turn[3]);
        made.transform.localScale = VectorOf(given["scale"]);
        return made;
    }

    static Transform AddAsset(string path, GameObject root)
    {
        root.name = Path.GetFileNameWithoutExtension(path);
        foreach (Transform part in root.GetComponentsInChildren<Transform>(true))
            part.gameObject.isAsset = true;
        return (AssetDatabase.assets[path] = root).transform;
    }

    /// <summary>A lone node becomes the model's root. An LODGroup shows one level at a time.</summary>
    static void ImportModel(JsonValue step)
    {
        List<GameObject> nodes = ListOf(step["nodes"]).Select(NodeOf).ToList();
        GameObject root = ListOf(step["nodes"]).Skip(1).All(node => node["is_child"]) ? nodes[0] : new GameObject();
        foreach (GameObject node in nodes.Where(node => node != root))
        {
            node.transform.SetParent(root.transform, false);
            node.GetComponent<MeshRenderer>().enabled = !node.name.EndsWith("_LOD1");
        }
        string path = "Assets/Rocks/" + (string)step["name"];
        AddAsset(path + ".fbx", root);
        if (step["scale"] != null)
            AddAsset(path + ".prefab", root.CopyUnder(null)).localScale = VectorOf(step["scale"]);
    }

    static void Play(JsonValue step)
    {
        EditorUtility.picked = step["path"];
        EditorUtility.answer = step["answer"];
        EditorUtility.cancels = step["cancel"];
        GameObject rock = Rocks.ElementAtOrDefault(step["rock"]);
        switch ((string)step["do"])
        {
            case "model":
                ImportModel(step);
                break;
            case "import":
                if (step["released"])
                    Type.GetType("Scarp.Released.ScarpMenu").GetMethod("ImportRocks").Invoke(null, null);
                else if (step.ContainsKey("scripted"))
                    Debug.Log(Scarp.RockImporter.Import(step["path"]));
                else
                    Scarp.ScarpMenu.ImportRocks();
                break;
            case "send":
                Scarp.ScarpMenu.SendChanges();
                break;
            case "undo":
                Undo.PerformUndo();
                break;
            case "mark":
                rock.isMarked = true;
                break;
            case "copy":
                PrefabUtility.InstantiatePrefab(rock.prefab, rock.transform.parent).name = rock.name + " (1)";
                break;
            case "move":
                Move(rock.transform, step);
                break;
            case "remove":
                rock.isDestroyed = true;
                break;
            case "pack":
                rock.transform.parent.gameObject.isPacked = true;
                break;
            case "export":
                // Only the first terrain is selected.
                Selection.gameObjects = ListOf(step["terrains"]).Select(MakeTerrain).ToList().Take(1)
                    .Concat(ListOf(step["meshes"]).Select(NodeOf)).ToArray();
                Scarp.ScarpMenu.ExportTerrain();
                break;
        }
    }

    /// <summary>It turns and scales the parent that holds the placement, if there is one.</summary>
    static void Move(Transform body, JsonValue step)
    {
        bool isHeld = System.Text.RegularExpressions.Regex.IsMatch(body.parent.name, "[0-9a-f]{16}$");
        Transform placed = isHeld ? body.parent : body;
        double half = (double)step["turn"] / 2;
        placed.localRotation = new Quaternion(0, (float)Math.Sin(half), 0, (float)Math.Cos(half)) * placed.localRotation;
        placed.localScale *= (float)step["grow"];
        body.localPosition += body.parent.InverseTransformVector(VectorOf(step["by"]));
    }

    /// <summary>As Import Raw does, with Flip Vertically off.</summary>
    static GameObject MakeTerrain(JsonValue given)
    {
        int side = given["side"];
        JsonObject painted = given.ContainsKey("layers") ? (JsonObject)given["layers"] : new JsonObject();
        var heights = new float[side, side];
        var weights = new float[side, side, painted.Count];
        for (int sample = 0; sample < side * side; ++sample)
        {
            heights[sample / side, sample % side] = (int)given["raw"][sample] / 65536f;
            for (int layer = 0; layer < painted.Count; ++layer)
                weights[sample / side, sample % side, layer] = (int)painted.Values.ElementAt(layer)[sample] / 255f;
        }
        foreach (string name in painted.Keys.Except(layers.Keys).ToList())
            layers[name] = new TerrainLayer { name = name };
        Terrain terrain = new GameObject("Terrain").AddComponent<Terrain>();
        terrain.terrainData = new TerrainData
        {
            heights = heights,
            weights = weights,
            terrainLayers = painted.Keys.Select(name => layers[name]).ToArray(),
            size = VectorOf(given["size"])
        };
        terrain.transform.localPosition = VectorOf(given["position"]);
        return terrain.gameObject;
    }

    static IEnumerable<JsonValue> ListOf(JsonValue list) => (JsonArray)list;

    static Vector3 VectorOf(JsonValue list) => new Vector3(list[0], list[1], list[2]);

    static string FolderOf(GameObject rock, string start) =>
        Above(rock.transform).FirstOrDefault(one => one.name.StartsWith(start))?.name ?? "";

    /// <summary>For a camera that sees 60 degrees.</summary>
    static float CullDistanceOf(LODGroup group)
    {
        if (group == null)
            return 0;
        Vector3 scale = group.transform.lossyScale;
        float height = group.GetLODs().Last().screenRelativeTransitionHeight / QualitySettings.lodBias;
        return (float)(group.size * new[] { scale.x, scale.y, scale.z }.Max() / 2 / height / Math.Tan(Math.PI / 6));
    }

    static JsonValue Describe(GameObject rock)
    {
        // Users take hulls out of their prefabs, as Unity does not know them.
        List<MeshFilter> drawn = rock.GetComponentsInChildren<MeshFilter>(true)
            .Where(mesh => mesh.GetComponent<MeshRenderer>().enabled && !mesh.name.StartsWith("UCX_")).ToList();
        return new JsonObject
        {
            ["asset"] = drawn[0].sharedMesh.name,
            ["name"] = string.Join("/", Above(rock.transform).Select(one => one.name)),
            ["cell"] = FolderOf(rock, "cell_"),
            ["layer"] = FolderOf(rock, "layer_").Replace("layer_", ""),
            ["marked"] = rock.isMarked,
            ["collision"] = rock.GetComponentsInChildren<Collider>(true).Any(collider => collider.enabled),
            ["cull_distance"] = CullDistanceOf(rock.GetComponent<LODGroup>()),
            ["points"] = new JsonArray(drawn
                .SelectMany(mesh => mesh.sharedMesh.vertices.Select(mesh.transform.TransformPoint))
                .Select(at => (JsonValue)new JsonArray(at.x, at.y, at.z)))
        };
    }
}
