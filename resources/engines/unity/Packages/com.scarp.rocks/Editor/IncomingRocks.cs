using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Scarp
{
    sealed class IncomingRock
    {
        public PlacementFile.Rock rock;
        public PlacementFile.Prefab prefab;
        public string cellFile;
        public string stamp;
        public bool? collision;
        public float? cullDistance;
    }

    /// <summary>
    /// The rocks of a placement file, or of those cells of an index that have changed.
    /// </summary>
    sealed class IncomingRocks
    {
        public readonly Dictionary<string, IncomingRock> byId =
            new Dictionary<string, IncomingRock>();
        public readonly HashSet<string> unchangedFiles = new HashSet<string>();

        /// <summary>The files of an index share their prefabs, so each is measured once.</summary>
        readonly Dictionary<string, PlacementFile.Prefab> prefabs =
            new Dictionary<string, PlacementFile.Prefab>();

        public IncomingRocks(string path, IEnumerable<ScarpRocks.Entry> present)
        {
            PlacementFile top = PlacementFile.ReadFileOrIndex(path);
            if (!top.IsIndex)
            {
                Add(top, top.rules, "", "");
                return;
            }
            var stamps = new HashSet<string>(present.Select(entry => entry.cellFile + entry.stamp));
            string rules = string.Concat(top.rules.Select(rule => JsonUtility.ToJson(rule, false)));
            foreach (PlacementFile.Cell cell in Progress.Over(top.cells, "Reading"))
            {
                string stamp = Hash128.Compute(cell.hash + rules).ToString();
                string cellPath = Path.Combine(Path.GetDirectoryName(path), cell.file);
                if (stamps.Contains(cell.file + stamp))
                {
                    unchangedFiles.Add(cell.file);
                    continue;
                }
                if (!File.Exists(cellPath))
                    throw new Refusal($"{cell.file} is missing. Export it again.");
                PlacementFile file = PlacementFile.Read(cellPath);
                Add(file, top.rules.Length > 0 ? top.rules : file.rules, cell.file, stamp);
            }
        }

        public bool IsUntouched(ScarpRocks.Entry entry) =>
            unchangedFiles.Contains(entry.cellFile ?? "");

        void Add(PlacementFile file, PlacementFile.Rule[] rules, string cellFile, string stamp)
        {
            PlacementFile.Prefab[] shared = file.prefabs.Select(Shared).ToArray();
            foreach (PlacementFile.Rock rock in file.rocks)
            {
                if (byId.ContainsKey(rock.id))
                    throw new Refusal($"{cellFile} is damaged at rock {rock.id}. Export it again.");
                byId[rock.id] = new IncomingRock
                {
                    rock = rock,
                    prefab = shared[rock.prefab],
                    cellFile = cellFile,
                    stamp = stamp,
                    collision = rules.LastOrDefault(
                        rule => rule.has_collision && rule.Matches(rock))?.collision,
                    cullDistance = rules.LastOrDefault(
                        rule => rule.has_cull_distance && rule.Matches(rock))?.cull_distance
                };
            }
        }

        PlacementFile.Prefab Shared(PlacementFile.Prefab prefab)
        {
            string key = JsonUtility.ToJson(prefab, false);
            if (!prefabs.ContainsKey(key))
                prefabs[key] = prefab;
            return prefabs[key];
        }
    }
}
