using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Scarp
{
    /// <summary>
    /// Gives a new rock the collision and cull distance that Scarp's rules state.
    /// </summary>
    static class RockSettings
    {
        // Unity culls by size on the screen. A distance holds for its default view of 60 degrees.
        const float TangentOfHalfView = 0.57735f;
        // The levels' heights on the screen must be below 1, and must fall from each to the next.
        const float TallestLevel = 0.9f, LevelGap = 1.01f;

        public static void SetCollision(GameObject body, bool collides)
        {
            Collider[] colliders = body.GetComponentsInChildren<Collider>(true);
            foreach (Collider collider in colliders)
            {
                collider.enabled = collides;
                KeepOverride(collider);
            }
            if (!collides || colliders.Length > 0)
                return;
            foreach (MeshFilter mesh in ModelMeshes.FinestUnder(body.transform))
                mesh.gameObject.AddComponent<MeshCollider>().sharedMesh = mesh.sharedMesh;
        }

        public static void SetCullDistance(GameObject body, float distance)
        {
            LODGroup[] groups = body.GetComponentsInChildren<LODGroup>(true);
            if (groups.Length == 0 && distance > 0)
            {
                groups = new[] { body.AddComponent<LODGroup>() };
                Renderer[] drawn = body.GetComponentsInChildren<Renderer>(true);
                groups[0].SetLODs(new[] { new LOD(0, drawn) });
                groups[0].RecalculateBounds();
            }
            foreach (LODGroup group in groups.Where(group => group.GetLODs().Length > 0))
            {
                Vector3 scale = group.transform.lossyScale;
                float size =
                    group.size * new[] { scale.x, scale.y, scale.z }.Max(side => Math.Abs(side));
                float height = distance > 0
                    ? QualitySettings.lodBias * size / 2 / distance / TangentOfHalfView : 0;
                LOD[] levels = group.GetLODs();
                levels[levels.Length - 1].screenRelativeTransitionHeight =
                    Math.Min(height, TallestLevel);
                for (int level = levels.Length - 2; level >= 0; --level)
                {
                    levels[level].screenRelativeTransitionHeight = Math.Max(
                        levels[level].screenRelativeTransitionHeight,
                        levels[level + 1].screenRelativeTransitionHeight * LevelGap);
                }
                group.SetLODs(levels);
                KeepOverride(group);
            }
        }

        public static void KeepOverride(Component changed)
        {
            if (PrefabUtility.IsPartOfPrefabInstance(changed))
                PrefabUtility.RecordPrefabInstancePropertyModifications(changed);
        }
    }
}
