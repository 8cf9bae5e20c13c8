using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Scarp
{
    /// <summary>Tells a model's finest meshes from its coarser levels and its hulls.</summary>
    static class ModelMeshes
    {
        static readonly Regex level =
            new Regex(@"(?:(?<![a-zA-Z])(?i:lod)|(?<=[a-z])L(?i:od))[_. -]?([0-9]{1,3})");
        static readonly Regex hull = new Regex(
            @"(?i)(?<![^_. -])(?<!with_|and_|no_|without_)" +
            @"(ucx|ubx|usp|ucp|mcdcx|colliders?|collisions?)" +
            @"(?![^_. -])|^(coll|phys|occluder)\d*[_. -]" +
            @"|(_col|[_. -](coll|phys|physics|occonly|occluder|navmesh|noimp|shadowproxy))" +
            @"[_.\d]*$");

        public static List<MeshFilter> FinestUnder(Transform top)
        {
            var coarser = new HashSet<Renderer>(
                top.GetComponentsInChildren<LODGroup>(true).Select(group => group.GetLODs())
                    .SelectMany(levels => levels.Skip(1).SelectMany(one => one.renderers)
                        .Except(levels.Take(1).SelectMany(one => one.renderers))));
            List<MeshFilter> shown = top.GetComponentsInChildren<MeshFilter>(true).Where(mesh =>
            {
                var renderer = mesh.GetComponent<MeshRenderer>();
                return mesh.sharedMesh != null && renderer != null && renderer.enabled &&
                       !coarser.Contains(renderer) &&
                       Between(mesh, top).All(one => one.gameObject.activeSelf &&
                                              !hull.IsMatch(one.name));
            }).ToList();
            int? least = shown.Min(mesh => LevelOf(mesh, top));
            return shown.Where(mesh => (LevelOf(mesh, top) ?? least) == least).ToList();
        }

        /// <summary>In the space of `part`.</summary>
        public static Vector3[] VerticesOf(IEnumerable<MeshFilter> meshes, Transform part)
        {
            return meshes.SelectMany(mesh => mesh.sharedMesh.vertices.Select(vertex =>
                part.InverseTransformPoint(mesh.transform.TransformPoint(vertex)))).ToArray();
        }

        public static bool IsNamed(Transform part, string prefab) =>
            Plain(part.name) == Plain(prefab);

        static string Plain(string name)
        {
            return level.Replace(name ?? "", "").ToLowerInvariant().TrimEnd('_', '.', ' ', '-');
        }

        static int? LevelOf(MeshFilter mesh, Transform top)
        {
            Match found = Between(mesh, top).Select(one => level.Match(one.name))
                .FirstOrDefault(match => match.Success);
            return found == null ? (int?)null : int.Parse(found.Groups[1].Value);
        }

        /// <summary>Without a root, which is named after its file.</summary>
        static IEnumerable<Transform> Between(MeshFilter mesh, Transform top)
        {
            for (Transform one = mesh.transform; one != top.parent && one.parent != null;
                 one = one.parent)
                yield return one;
        }
    }
}
