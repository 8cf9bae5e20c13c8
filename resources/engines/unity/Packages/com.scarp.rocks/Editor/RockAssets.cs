using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Scarp
{
    static class RockAssets
    {
        /// <summary>Refuses if any is missing, or is not the mesh that Scarp placed.</summary>
        public static Dictionary<PlacementFile.Prefab, RockModel> Load(
            IList<PlacementFile.Prefab> prefabs)
        {
            var models = new Dictionary<PlacementFile.Prefab, RockModel>();
            string missing = "", unlike = "";
            foreach (PlacementFile.Prefab prefab in Progress.Over(prefabs, "Measuring the prefabs"))
            {
                string path = PathOf(prefab);
                GameObject asset = path == ""
                    ? null : AssetDatabase.LoadAssetAtPath<GameObject>(path);
                if (asset == null)
                {
                    missing += $"\n{prefab.name}: " + (path == "" ? "no path is set" : path);
                    continue;
                }
                models[prefab] = new RockModel(asset, prefab);
                if (models[prefab].mismatch != null)
                    unlike += $"\n{prefab.name}: {path} {models[prefab].mismatch}";
            }
            if (missing != "")
                throw new Refusal("These prefabs were not found. Set their Unity paths in " +
                                  "Scarp's rock library." + missing);
            if (unlike != "")
                throw new Refusal("These are not the meshes that Scarp placed. Give both " +
                                  "the same model." + unlike);
            return models;
        }

        static string PathOf(PlacementFile.Prefab prefab)
        {
            if (!string.IsNullOrEmpty(prefab.asset))
                return prefab.asset.Replace('\\', '/');
            string named = OnlyAssetNamed(prefab.name);
            string file = (prefab.mesh ?? "").Split('/').Last();
            if (named != "" || !file.Contains("."))
                return named;
            return OnlyAssetNamed(file.Remove(file.LastIndexOf('.')));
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
    }
}
