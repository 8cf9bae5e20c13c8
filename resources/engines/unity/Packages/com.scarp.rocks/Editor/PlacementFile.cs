using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Scarp
{
    /// <summary>Something that the user can put right. Nothing has been changed.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(string message) : base(message) { }
    }

    /// <summary>
    /// Scarp's placement JSON, or an index of cells. The numbers are in Unity's frame.
    /// </summary>
    [Serializable]
    public sealed class PlacementFile
    {
        const int NewestVersion = 1;
        const string Placements = "scarp-placements", Index = "scarp-cell-index";
        const string Damaged = "is damaged. Export it again";

        [Serializable]
        public sealed class Frame
        {
            public string engine;
        }

        [Serializable]
        public sealed class Box
        {
            public float[] min;
            public float[] max;
        }

        [Serializable]
        public sealed class Prefab
        {
            public string name;
            public string mesh;
            public string asset;
            public bool half_turn;
            public Box bounds;
            /// <summary>Three numbers a point. Empty in a file from an older Scarp.</summary>
            public float[] shape;

            public bool HasShape => shape?.Length > 0;
        }

        [Serializable]
        public sealed class Rock
        {
            public string id;
            public int prefab;
            public float[] position;
            public float[] rotation;
            public float[] scale;
            public int[] cell;
            public string layer;
            public string role;

            public RockPose Pose => new RockPose(
                VectorAt(position),
                new Quaternion(rotation[0], rotation[1], rotation[2], rotation[3]),
                VectorAt(scale));

            /// <summary>The name of its streaming cell, or null.</summary>
            public string CellName()
            {
                return cell?.Length == 2 ? $"cell_{Spelt(cell[0])}_{Spelt(cell[1])}" : null;
            }

            static string Spelt(int number)
            {
                return (number < 0 ? "n" : "") + Math.Abs(number);
            }
        }

        [Serializable]
        public sealed class Rule
        {
            public string layer;
            public string role;
            public bool has_collision;
            public bool collision;
            public bool has_cull_distance;
            public float cull_distance;

            public bool Matches(Rock rock)
            {
                return (string.IsNullOrEmpty(layer) || layer == rock.layer) &&
                       (string.IsNullOrEmpty(role) || role == rock.role);
            }
        }

        [Serializable]
        public sealed class Cell
        {
            public string file;
            public string hash;
        }

        public string format;
        public int version;
        public Frame frame;
        public Prefab[] prefabs;
        public Rock[] rocks;
        public Rule[] rules;
        public Cell[] cells;

        public bool IsIndex => format == Index;

        public static Vector3 VectorAt(float[] numbers, int start = 0)
        {
            return new Vector3(numbers[start], numbers[start + 1], numbers[start + 2]);
        }

        public static PlacementFile Read(string path) => Read(path, Placements);

        public static PlacementFile ReadFileOrIndex(string path) => Read(path, Placements, Index);

        static PlacementFile Read(string path, params string[] formats)
        {
            PlacementFile file;
            try
            {
                file = JsonUtility.FromJson<PlacementFile>(ForJsonUtility(File.ReadAllText(path)));
            }
            catch (ArgumentException)
            {
                file = null;
            }
            string fault = formats.Contains(file?.format)
                ? file.Fault() : "is not a Scarp placement file";
            if (fault != null)
                throw new Refusal($"{Path.GetFileName(path)} {fault}.");
            file.rules = file.rules ?? new Rule[0];
            return file;
        }

        /// <summary>
        /// JsonUtility reads no list of lists, and cannot tell a missing key from a zero. Names are
        /// safe from this, as a quote inside one has a backslash before it.
        /// </summary>
        static string ForJsonUtility(string json)
        {
            json = Regex.Replace(json, @"(?<!\\)""shape""\s*:\s*\[((?:\s*\[[^\]]*\]\s*,?)*)\s*\]",
                match => "\"shape\":[" + Regex.Replace(match.Groups[1].Value, @"[\[\]]", "") + "]");
            return Regex.Replace(json, @"(?<!\\)""(collision|cull_distance)""\s*:",
                                 "\"has_$1\":true,$0");
        }

        string Fault()
        {
            if (version > NewestVersion)
                return "comes from a newer Scarp. Copy its scripts into this project again";
            if (frame?.engine != "unity")
                return $"was exported for \"{frame?.engine}\". Export it again for Unity";
            if (IsIndex)
                return cells != null && cells.All(IsSound) ? null : Damaged;
            if (prefabs == null || rocks == null || !prefabs.All(IsSound))
                return Damaged;
            var ids = new HashSet<string>();
            foreach (Rock rock in rocks)
            {
                if (string.IsNullOrEmpty(rock.id) || !ids.Add(rock.id) || rock.prefab < 0 ||
                    rock.prefab >= prefabs.Length || rock.position?.Length != 3 ||
                    rock.rotation?.Length != 4 || rock.scale?.Length != 3)
                    return $"is damaged at rock {rock.id}. Export it again";
            }
            return null;
        }

        static bool IsSound(Cell cell)
        {
            return !string.IsNullOrEmpty(cell.file) && !string.IsNullOrEmpty(cell.hash) &&
                   Path.GetFileName(cell.file) == cell.file;
        }

        static bool IsSound(Prefab prefab)
        {
            return !prefab.HasShape || (prefab.shape.Length % 3 == 0 &&
                                        prefab.bounds?.min?.Length == 3 &&
                                        prefab.bounds.max?.Length == 3);
        }
    }
}
