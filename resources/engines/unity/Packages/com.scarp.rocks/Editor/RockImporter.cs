using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Scarp
{
    public static class RockImporter
    {
        const string Step = "Import Scarp Rocks";

        /// <summary>Makes the scene match the file, as one undo step. Returns a summary.</summary>
        public static string Import(string path)
        {
            PlacementFile file = PlacementFile.Read(path);
            Dictionary<int, GameObject> assets = RockAssets.Load(file);
            string source = FromProject(path);
            ScarpRocks found = FindGroup(source);
            if (found != null && IsInPrefab(found))
                throw new Refusal($"Rocks of \"{found.name}\" are inside a prefab, where Unity " +
                                  "cannot regroup them. Unpack that prefab first.");

            Undo.IncrementCurrentGroup();
            Undo.SetCurrentGroupName(Step);
            int step = Undo.GetCurrentGroup();
            ScarpRocks group = found ?? MakeGroup(source);
            Undo.RegisterCompleteObjectUndo(group, Step);
            group.source = source;
            string summary = Update(group, file, assets);
            Undo.CollapseUndoOperations(step);
            return summary;
        }

        static string Update(ScarpRocks group, PlacementFile file,
                             Dictionary<int, GameObject> assets)
        {
            var stale = group.rocks.Where(entry => entry.placed != null)
                .ToDictionary(entry => entry.id);
            var oldParents = new HashSet<Transform>(
                stale.Values.Select(entry => entry.placed.transform.parent));
            var cells = new Dictionary<string, Transform>();
            var entries = new List<ScarpRocks.Entry>();
            int added = 0;
            foreach (PlacementFile.Rock rock in file.rocks)
            {
                Transform parent = CellOf(rock, group.transform, cells);
                ScarpRocks.Entry entry;
                if (stale.TryGetValue(rock.id, out entry) && entry.prefab == assets[rock.prefab])
                {
                    stale.Remove(rock.id);
                    if (entry.placed.transform.parent != parent)
                        Undo.SetTransformParent(entry.placed.transform, parent, Step);
                    Undo.RecordObject(entry.placed.transform, Step);
                    Place(entry.placed.transform, rock);
                }
                else
                {
                    entry = new ScarpRocks.Entry { id = rock.id, prefab = assets[rock.prefab] };
                    entry.placed = RockAssets.Instantiate(entry.prefab, parent);
                    entry.placed.name = rock.id;
                    Place(entry.placed.transform, rock);
                    Undo.RegisterCreatedObjectUndo(entry.placed, Step);
                    ++added;
                }
                entries.Add(entry);
            }
            group.rocks = entries;
            foreach (ScarpRocks.Entry entry in stale.Values.Where(old => old.placed != null))
                Undo.DestroyObjectImmediate(entry.placed);
            foreach (Transform cell in oldParents)
            {
                if (cell != null && cell.parent == group.transform && cell.childCount == 0 &&
                    cell.name.StartsWith("cell_"))
                    Undo.DestroyObjectImmediate(cell.gameObject);
            }
            return $"{entries.Count} rocks: {added} added, {stale.Count} removed.";
        }

        static void Place(Transform placed, PlacementFile.Rock rock)
        {
            float[] p = rock.position, q = rock.rotation, s = rock.scale;
            placed.localPosition = new Vector3(p[0], p[1], p[2]);
            placed.localRotation = new Quaternion(q[0], q[1], q[2], q[3]);
            placed.localScale = new Vector3(s[0], s[1], s[2]);
            if (PrefabUtility.IsPartOfPrefabInstance(placed))
                PrefabUtility.RecordPrefabInstancePropertyModifications(placed);
        }

        static Transform CellOf(PlacementFile.Rock rock, Transform group,
                                Dictionary<string, Transform> cells)
        {
            string name = rock.CellName();
            if (name == null)
                return group;
            if (!cells.ContainsKey(name))
                cells[name] = group.Find(name);
            if (cells[name] == null)
            {
                var cell = new GameObject(name);
                cell.transform.SetParent(group, false);
                Undo.RegisterCreatedObjectUndo(cell, Step);
                cells[name] = cell.transform;
            }
            return cells[name];
        }

        /// <summary>That of this file, or else of a file of its name that has moved.</summary>
        static ScarpRocks FindGroup(string source)
        {
            List<ScarpRocks> groups = Enumerable.Range(0, SceneManager.sceneCount)
                .Select(index => SceneManager.GetSceneAt(index))
                .Where(scene => scene.isLoaded)
                .SelectMany(scene => scene.GetRootGameObjects())
                .SelectMany(root => root.GetComponentsInChildren<ScarpRocks>(true))
                .Where(group => Path.GetFileName(group.source) == Path.GetFileName(source))
                .ToList();
            return groups.Find(group => group.source == source) ??
                   groups.Find(group => !File.Exists(Path.Combine(ProjectFolder(), group.source)));
        }

        /// <summary>Whether the user has made a prefab of the group, or of a cell.</summary>
        static bool IsInPrefab(ScarpRocks group)
        {
            return PrefabUtility.IsPartOfPrefabInstance(group) || group.rocks.Any(entry =>
                entry.placed != null && PrefabUtility.IsPartOfPrefabInstance(entry.placed) &&
                !PrefabUtility.IsOutermostPrefabInstanceRoot(entry.placed));
        }

        static ScarpRocks MakeGroup(string source)
        {
            var root = new GameObject("Scarp " + Path.GetFileNameWithoutExtension(source));
            ScarpRocks group = root.AddComponent<ScarpRocks>();
            group.hideFlags = HideFlags.DontSaveInBuild;
            Undo.RegisterCreatedObjectUndo(root, Step);
            return group;
        }

        static string ProjectFolder()
        {
            return Path.GetDirectoryName(Application.dataPath).Replace('\\', '/') + "/";
        }

        static string FromProject(string path)
        {
            string whole = Path.GetFullPath(path).Replace('\\', '/');
            string project = ProjectFolder();
            return whole.StartsWith(project) ? whole.Substring(project.Length) : whole;
        }
    }
}
