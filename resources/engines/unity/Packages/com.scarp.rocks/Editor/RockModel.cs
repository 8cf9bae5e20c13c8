using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Verdict = Scarp.MeshFit.Verdict;

namespace Scarp
{
    /// <summary>
    /// Unity's copy of a prefab: which part of it is the rock, and how to correct it.
    /// </summary>
    sealed class RockModel
    {
        const float Exact = 1e-5f, Drift = 1e-3f;

        public readonly GameObject asset;
        /// <summary>The asset's root, or one rock of a pack.</summary>
        public Transform part;
        /// <summary>Of the part, with the rock's pivot at the origin.</summary>
        public RockPose bodyPose;
        /// <summary>Why its meshes cannot stand for the prefab, or null.</summary>
        public string mismatch;
        public string note = "";

        readonly bool isModelFile;

        public RockModel(GameObject asset, PlacementFile.Prefab prefab)
        {
            this.asset = asset;
            isModelFile = PrefabUtility.GetPrefabAssetType(asset) == PrefabAssetType.Model;
            part = asset.transform;
            bodyPose = PoseInAsset(part);
            if (prefab.HasShape)
                Fit(prefab);
        }

        /// <summary>
        /// Whether the placement goes on a parent, so that the body keeps a pose of its own.
        /// </summary>
        public bool IsHeld => !bodyPose.IsNear(RockPose.Identity, Exact, Exact);

        public GameObject Instantiate(Transform parent)
        {
            // An instance of a pack would carry all its rocks. A copy still uses the pack's mesh.
            return part == asset.transform
                ? (GameObject)PrefabUtility.InstantiatePrefab(asset, parent)
                : Object.Instantiate(part.gameObject, parent);
        }

        RockPose PoseInAsset(Transform inner)
        {
            RockPose own = RockPose.Of(inner);
            if (inner.parent != null)
                return PoseInAsset(inner.parent).Around(own);
            // A model's root may be offset within its file; a prefab's just stood somewhere once.
            own.position = isModelFile ? own.position : Vector3.zero;
            return own;
        }

        void Fit(PlacementFile.Prefab prefab)
        {
            Transform root = asset.transform;
            Transform[] all = root.GetComponentsInChildren<Transform>(true);
            List<Transform> likely =
                all.Where(one => one != root && ModelMeshes.IsNamed(one, prefab.name)).ToList();
            likely.Add(root);
            var best = new MeshFit();
            foreach (Transform one in likely.Union(all))
            {
                if (best.verdict == Verdict.Even)
                    break;
                // First as it stands in its file, then without the user's turn or scale.
                foreach (Vector3[] vertices in ShapesOf(one))
                foreach (RockPose own in new[] { PoseInAsset(one), RockPose.Identity })
                {
                    MeshFit fit = MeshFit.Of(vertices.Select(own.Place).ToArray(), prefab);
                    bool wouldShear = fit.verdict == Verdict.Uneven &&
                        own.rotation != Quaternion.identity;
                    bool isSure = fit.verdict == Verdict.Even || likely.Contains(one);
                    if (fit.verdict < best.verdict && isSure && !wouldShear)
                    {
                        best = fit;
                        part = one;
                        bodyPose = fit.correction.Around(own);
                    }
                }
            }
            if (best.verdict >= Verdict.Mirrored)
            {
                mismatch = best.verdict == Verdict.None
                    ? "has another shape" : "is its mirror image";
                return;
            }
            note = best.Note();
            if (note == "" && !bodyPose.IsNear(PoseInAsset(part), Exact, Exact))
                note = "corrected its own transform";
            if (part != root)
                TakeWholeUnlessPack(root);
        }

        /// <summary>The children of a mesh may be dressing that Scarp never saw.</summary>
        static IEnumerable<Vector3[]> ShapesOf(Transform part)
        {
            List<MeshFilter> meshes = ModelMeshes.FinestUnder(part);
            yield return ModelMeshes.VerticesOf(meshes, part);
            if (meshes.Count > 1)
                yield return ModelMeshes.VerticesOf(
                    meshes.Where(mesh => mesh.transform == part), part);
        }

        /// <summary>
        /// In a prefab that the user has made, what touches the rock is its dressing.
        /// </summary>
        void TakeWholeUnlessPack(Transform root)
        {
            List<MeshFilter> rock = ModelMeshes.FinestUnder(part);
            Bounds bounds = MeshFit.BoundsOf(ModelMeshes.VerticesOf(rock, root));
            IEnumerable<Bounds> others = ModelMeshes.FinestUnder(root).Except(rock)
                .Select(other => MeshFit.BoundsOf(ModelMeshes.VerticesOf(new[] { other }, root)));
            if (others.Any(other => isModelFile || !bounds.Intersects(other)))
                return;
            RockPose whole = bodyPose;
            for (Transform one = part; one != root; one = one.parent)
            {
                RockPose own = RockPose.Of(one);
                whole = whole.Around(new RockPose(
                    own.Undone(own.position) * -1, Quaternion.Inverse(own.rotation),
                    new Vector3(1 / own.scale.x, 1 / own.scale.y, 1 / own.scale.z)));
            }
            // Uneven scales under a turn cannot be taken back, and then the part alone must do.
            Vector3 corner = part.InverseTransformPoint(root.TransformPoint(Vector3.one));
            float apart = (whole.Place(Vector3.one) - bodyPose.Place(corner)).magnitude;
            if (apart > Drift * whole.scale.magnitude)
                return;
            part = root;
            bodyPose = whole;
        }
    }
}
