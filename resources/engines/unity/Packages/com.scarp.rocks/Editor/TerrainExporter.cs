using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Scarp
{
    /// <summary>
    /// Writes heights, painted layers and obstacles, and the description that Scarp opens.
    /// </summary>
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
            public string tiles = "";
            public List<string> obstacles = new List<string>();
        }

        /// <summary>
        /// Of this terrain alone: the description to `path`, and the other files beside it.
        /// </summary>
        public static void Export(Terrain terrain, string path)
        {
            ExportAll(new[] { terrain }, new GameObject[0], path);
        }

        /// <summary>Several terrains become one tile set. Returns a summary.</summary>
        public static string ExportAll(IList<Terrain> terrains, IList<GameObject> obstacles,
                                       string path)
        {
            var set = new TerrainTiles(terrains);
            string name = Path.GetFileNameWithoutExtension(path);
            Vector3 size = set.first.size;
            var description = new Description
            {
                columns = set.first.heightmapResolution,
                rows = set.first.heightmapResolution,
                size = new[] { size.x, size.z },
                height_range = new[] { 0, size.y },
                origin = new[] { set.origin.x, set.origin.y, set.origin.z },
                tiles = terrains.Count > 1 ? name + "_x{x}_y{y}.r32" : ""
            };
            Dictionary<TerrainLayer, string> masks = MaskNames(terrains, name);
            using (var files = new DraftFiles(Path.GetDirectoryName(Path.GetFullPath(path))))
            {
                foreach (var tile in Progress.Over(set.tiles.ToList(), "Writing the terrain"))
                {
                    TerrainData data = tile.Value.terrainData;
                    string extension = tile.Key == "" ? ".heights" : ".r32";
                    WriteHeights(data, files.Add(name + tile.Key + extension));
                    WriteMasks(data, masks, mask => files.Add(mask + tile.Key + ".png"));
                }
                foreach (GameObject obstacle in Progress.Over(obstacles, "Writing the obstacles"))
                {
                    List<MeshFilter> meshes = ModelMeshes.FinestUnder(obstacle.transform);
                    if (meshes.Count == 0)
                        continue;
                    description.obstacles.Add(
                        $"{name}_obstacles_{description.obstacles.Count + 1}.obj");
                    WriteObj(meshes, files.Add(description.obstacles.Last()));
                }
                // Last, as Scarp reads all the files again when this one changes.
                File.WriteAllText(files.Add(Path.GetFileName(path)), JsonOf(description));
                if (terrains.Count > 1)
                    RemoveOldTiles(files, name, masks.Values);
                files.Commit();
            }
            return $"Open {path} in Scarp.\nTerrains: {terrains.Count}. " +
                   $"Obstacles: {description.obstacles.Count}. Painted layers, as masks: " +
                   (masks.Count > 0 ? string.Join(", ", masks.Values) : "none") + ".";
        }

        /// <summary>
        /// Without its empty keys, so that an older Scarp reads what needs nothing new.
        /// </summary>
        static string JsonOf(Description description)
        {
            if (description.tiles != "" || description.obstacles.Count > 0)
                description.version = 2;
            return Regex.Replace(JsonUtility.ToJson(description, true),
                                 @",\s*""(tiles|obstacles)"":\s*(""""|\[\s*\])", "") + "\n";
        }

        static void WriteHeights(TerrainData data, string path)
        {
            int side = data.heightmapResolution, cells = data.holesResolution;
            float[,] heights = data.GetHeights(0, 0, side, side);
            bool[,] isGround = data.GetHoles(0, 0, cells, cells);
            using (var writer = new BinaryWriter(File.Create(path)))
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
        }

        static Dictionary<TerrainLayer, string> MaskNames(IList<Terrain> terrains, string name)
        {
            var masks = new Dictionary<TerrainLayer, string>();
            var layers = terrains.SelectMany(terrain => terrain.terrainData.terrainLayers);
            foreach (TerrainLayer layer in layers.Where(layer => layer != null).Distinct())
            {
                string mask = name + "_" + Regex.Replace(layer.name, @"\W", "_");
                while (masks.Values.Contains(mask, StringComparer.OrdinalIgnoreCase))
                    mask += "_";
                masks[layer] = mask;
            }
            return masks;
        }

        static void WriteMasks(TerrainData data, Dictionary<TerrainLayer, string> masks,
                               Func<string, string> pathOf)
        {
            int side = data.alphamapResolution;
            TerrainLayer[] layers = data.terrainLayers;
            float[,,] weights = layers.Length > 0 ? data.GetAlphamaps(0, 0, side, side) : null;
            foreach (var mask in masks)
            {
                // A texture's first row is the picture's last, so the top row is the highest Z.
                var pixels = new byte[side * side];
                int layer = Array.IndexOf(layers, mask.Key);
                for (int pixel = 0; layer >= 0 && pixel < pixels.Length; ++pixel)
                    pixels[pixel] = (byte)Math.Round(
                        byte.MaxValue * weights[pixel / side, pixel % side, layer]);
                var texture = new Texture2D(side, side, TextureFormat.R8, false);
                texture.LoadRawTextureData(pixels);
                byte[] png = texture.EncodeToPNG();
                UnityEngine.Object.DestroyImmediate(texture);
                File.WriteAllBytes(pathOf(mask.Value), png);
            }
        }

        static void WriteObj(List<MeshFilter> meshes, string path)
        {
            using (var writer = new StreamWriter(path))
            {
                int first = 1;
                foreach (MeshFilter mesh in meshes)
                {
                    Vector3[] vertices = mesh.sharedMesh.vertices;
                    foreach (Vector3 at in vertices.Select(mesh.transform.TransformPoint))
                        writer.WriteLine(
                            FormattableString.Invariant($"v {at.x:G9} {at.y:G9} {at.z:G9}"));
                    int[] corners = mesh.sharedMesh.triangles;
                    for (int at = 0; at < corners.Length; at += 3)
                        writer.WriteLine("f {0} {1} {2}", first + corners[at],
                                         first + corners[at + 1], first + corners[at + 2]);
                    first += vertices.Length;
                }
            }
        }

        /// <summary>Scarp would read the tile of a terrain that has since been removed.</summary>
        static void RemoveOldTiles(DraftFiles files, string name, IEnumerable<string> masks)
        {
            const string numbers = @"_x-?\d+_y-?\d+";
            IEnumerable<string> others =
                masks.Select(mask => "|" + Regex.Escape(mask) + numbers + @"\.png");
            var tile = new Regex("^(" + Regex.Escape(name) + numbers + @"\.r32" +
                                 string.Concat(others) + ")$");
            foreach (string old in Directory.GetFiles(files.folder))
            {
                if (tile.IsMatch(Path.GetFileName(old)) &&
                    !files.names.Contains(Path.GetFileName(old)))
                    File.Delete(old);
            }
        }
    }
}
