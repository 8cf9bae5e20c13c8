using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Scarp
{
    static class RockAssets
    {
        /// <summary>The prefabs that have rocks, by index. Refuses if any is missing.</summary>
        public static Dictionary<int, GameObject> Load(PlacementFile file)
        {
            var assets = new Dictionary<int, GameObject>();
            var missing = new List<string>();
            foreach (int index in file.rocks.Select(rock => rock.prefab).Distinct())
            {
                PlacementFile.Prefab prefab = file.prefabs[index];
                string path = string.IsNullOrEmpty(prefab.asset)
                    ? OnlyAssetNamed(prefab.name)
                    : prefab.asset.Replace('\\', '/');
                assets[index] = path == "" ? null : AssetDatabase.LoadAssetAtPath<GameObject>(path);
                if (assets[index] == null)
                    missing.Add($"{prefab.name}: " + (path == "" ? "no path is set" : path));
            }
            if (missing.Count > 0)
                throw new Refusal("These prefabs were not found. Set their Unity paths in " +
                                  "Scarp's rock library.\n" + string.Join("\n", missing));
            return assets;
        }

        /// <summary>A prefab wins over a model. Empty if that leaves none, or several.</summary>
        static string OnlyAssetNamed(string name)
        {
            List<string> paths = AssetDatabase.FindAssets("t:GameObject")
                .Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .Where(path => Path.GetFileNameWithoutExtension(path) == name)
                .Distinct().ToList();
            if (paths.Count > 1)
                paths.RemoveAll(path => Path.GetExtension(path) != ".prefab");
            return paths.Count == 1 ? paths[0] : "";
        }

        public static GameObject Instantiate(GameObject prefab, Transform parent)
        {
            Transform root = prefab.transform;
            // A model's root may be offset within its file; a prefab's just stood somewhere once.
            bool isModel = PrefabUtility.GetPrefabAssetType(prefab) == PrefabAssetType.Model;
            Vector3 offset = isModel ? root.localPosition : Vector3.zero;
            if (offset == Vector3.zero && root.localRotation == Quaternion.identity &&
                root.localScale == Vector3.one)
                return (GameObject)PrefabUtility.InstantiatePrefab(prefab, parent);

            // The root corrects the model's axes or unit, so the placement goes on a parent.
            var holder = new GameObject();
            holder.transform.SetParent(parent, false);
            var rock = (GameObject)PrefabUtility.InstantiatePrefab(prefab, holder.transform);
            rock.transform.localPosition = offset;
            PrefabUtility.RecordPrefabInstancePropertyModifications(rock.transform);
            return holder;
        }
    }
}
