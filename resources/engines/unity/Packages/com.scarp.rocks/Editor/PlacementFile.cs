using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Scarp
{
    /// <summary>Something that the user can put right. Nothing has been changed.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(string message) : base(message) { }
    }

    /// <summary>Scarp's placement JSON. Its numbers are in Unity's frame already.</summary>
    [Serializable]
    public sealed class PlacementFile
    {
        const int NewestVersion = 1;

        [Serializable]
        public sealed class Frame
        {
            public string engine;
        }

        [Serializable]
        public sealed class Prefab
        {
            public string name;
            public string asset;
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

        public string format;
        public int version;
        public Frame frame;
        public Prefab[] prefabs;
        public Rock[] rocks;

        public static PlacementFile Read(string path)
        {
            PlacementFile file;
            try
            {
                file = JsonUtility.FromJson<PlacementFile>(File.ReadAllText(path));
            }
            catch (ArgumentException)
            {
                file = null;
            }
            string fault = file == null ? "is not a Scarp placement file" : file.Fault();
            if (fault != null)
                throw new Refusal($"{Path.GetFileName(path)} {fault}.");
            return file;
        }

        string Fault()
        {
            if (format != "scarp-placements")
                return "is not a Scarp placement file";
            if (version > NewestVersion)
                return "comes from a newer Scarp. Copy its scripts into this project again";
            if (frame?.engine != "unity")
                return $"was exported for \"{frame?.engine}\". Export it again for Unity";
            if (prefabs == null || rocks == null)
                return "is damaged. Export it again";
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
    }
}
