using System;
using System.IO;
using UnityEngine;

namespace Scarp
{
    public static class TerrainExporter
    {
        [Serializable]
        public sealed class Description
        {
            public string format = "scarp-terrain";
            public int version = 1;
            public string engine = "unity";
            public int columns;
            public int rows;
            public float[] size;
            public float[] height_range;
            public float[] origin;
            public string row_order = "ascending";
        }

        /// <summary>Writes the description to `path`, and the heights beside it.</summary>
        public static void Export(Terrain terrain, string path)
        {
            TerrainData data = terrain.terrainData;
            int side = data.heightmapResolution;
            float[,] heights = data.GetHeights(0, 0, side, side);
            int cells = data.holesResolution;
            bool[,] isGround = data.GetHoles(0, 0, cells, cells);
            string heightsPath = Path.ChangeExtension(path, "heights");
            using (var writer = new BinaryWriter(File.Create(heightsPath)))
            {
                for (int z = 0; z < side; ++z)
                {
                    for (int x = 0; x < side; ++x)
                    {
                        bool isHole = z < cells && x < cells && !isGround[z, x];
                        writer.Write(isHole ? float.NaN : heights[z, x]);
                    }
                }
            }
            Vector3 corner = terrain.GetPosition();
            var description = new Description
            {
                columns = side,
                rows = side,
                size = new[] { data.size.x, data.size.z },
                height_range = new[] { 0, data.size.y },
                origin = new[] { corner.x, corner.y, corner.z }
            };
            // Last, as Scarp reads both files again when this one changes.
            File.WriteAllText(path, JsonUtility.ToJson(description, true) + "\n");
        }
    }
}
