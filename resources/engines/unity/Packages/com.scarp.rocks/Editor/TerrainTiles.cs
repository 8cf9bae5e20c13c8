using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Scarp
{
    /// <summary>
    /// Terrains and their neighbours, numbered from the world's origin so that none changes its
    /// number.
    /// </summary>
    sealed class TerrainTiles
    {
        const float Slack = 0.001f; // As a share of a tile.
        const float MetresApart = 0.01f;

        /// <summary>
        /// By the end of a file's name, such as "_x0_y-1". A lone terrain has none.
        /// </summary>
        public readonly Dictionary<string, Terrain> tiles = new Dictionary<string, Terrain>();
        public readonly TerrainData first;
        /// <summary>The position of tile 0, 0.</summary>
        public readonly Vector3 origin;

        public TerrainTiles(IList<Terrain> terrains)
        {
            first = terrains[0].terrainData;
            origin = terrains[0].GetPosition();
            if (terrains.Count == 1)
            {
                tiles[""] = terrains[0];
                return;
            }
            Vector3 size = first.size;
            if (Math.Abs(size.x - size.z) > MetresApart)
                throw new Refusal(
                    $"Scarp joins only square terrains, and \"{terrains[0].name}\" is oblong.");
            origin.x -= size.x * (float)Math.Floor(origin.x / size.x + Slack);
            origin.z -= size.z * (float)Math.Floor(origin.z / size.z + Slack);
            foreach (Terrain terrain in terrains)
            {
                TerrainData data = terrain.terrainData;
                Vector3 offset = terrain.GetPosition() - origin;
                int x = (int)Math.Round(offset.x / size.x), y = (int)Math.Round(offset.z / size.z);
                string end = FormattableString.Invariant($"_x{x}_y{y}");
                if (data.heightmapResolution != first.heightmapResolution ||
                    (data.size - size).magnitude > MetresApart)
                    throw Unlike(terrain, terrains[0],
                                 "has another size or heightmap resolution than");
                if ((offset - new Vector3(x * size.x, 0, y * size.z)).magnitude > MetresApart ||
                    tiles.ContainsKey(end))
                    throw Unlike(terrain, terrains[0],
                                 "does not stand level and edge to edge with");
                tiles[end] = terrain;
            }
        }

        public static List<Terrain> WithNeighbours(IEnumerable<Terrain> selected)
        {
            List<Terrain> found = selected.ToList();
            for (int next = 0; next < found.Count; ++next)
            {
                Terrain one = found[next];
                foreach (Terrain near in new[] { one.leftNeighbor, one.rightNeighbor,
                                                one.topNeighbor, one.bottomNeighbor })
                {
                    if (near != null && near.terrainData != null && !found.Contains(near))
                        found.Add(near);
                }
            }
            return found;
        }

        static Refusal Unlike(Terrain one, Terrain other, string fault)
        {
            return new Refusal(
                $"Scarp cannot join these terrains: \"{one.name}\" {fault} \"{other.name}\".");
        }
    }
}
