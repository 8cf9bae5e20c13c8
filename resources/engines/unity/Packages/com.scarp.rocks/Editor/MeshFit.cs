using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Scarp
{
    /// <summary>
    /// The turn, scale and offset that take Unity's copy of a mesh onto the one that Scarp placed.
    /// Both are squeezed into a cube, and compared by how far they reach in 26 directions.
    /// </summary>
    sealed class MeshFit
    {
        /// <summary>
        /// Best first. Rough is another cut of the same rock, which stands right as it is.
        /// </summary>
        public enum Verdict { Even, Uneven, Rough, Mirrored, None }

        // Differences in reach, as shares of half the cube.
        const float EvenError = 0.02f, UnevenError = 0.005f, RoughError = 0.2f, Noise = 0.002f;
        // Shares of the rock's size.
        const float RoughBounds = 0.1f, Negligible = 0.0001f;

        /// <summary>Where the three axes go.</summary>
        struct Turn
        {
            public Vector3 x, y, z;

            public bool IsMirror => Vector3.Dot(Vector3.Cross(x, y), z) < 0;
            public float Trace => x.x + y.y + z.z;
            public Vector3 Of(Vector3 point) => x * point.x + y * point.y + z * point.z;
        }

        static readonly int[] steps = { 1, 0, -1 };
        static readonly Vector3[] directions = (
            from x in steps from y in steps from z in steps
            where x != 0 || y != 0 || z != 0 select new Vector3(x, y, z)).ToArray();
        static readonly Vector3[] axes = directions.Where(way => way.magnitude == 1).ToArray();
        static readonly Turn[] turns = (
            from x in axes from y in axes from z in axes
            where Vector3.Dot(Vector3.Cross(x, y), z) != 0
            select new Turn { x = x, y = y, z = z }).ToArray(); // No turn comes first.

        public Verdict verdict = Verdict.None;
        public RockPose correction = RockPose.Identity;

        bool isMoved, isUneven;
        float trace;

        public static Bounds BoundsOf(IEnumerable<Vector3> points)
        {
            var bounds = new Bounds(points.FirstOrDefault(), Vector3.zero);
            foreach (Vector3 point in points)
                bounds.Encapsulate(point);
            return bounds;
        }

        public static MeshFit Of(Vector3[] vertices, PlacementFile.Prefab prefab)
        {
            Bounds have = BoundsOf(vertices), want = BoundsOf(new[]
            {
                PlacementFile.VectorAt(prefab.bounds.min), PlacementFile.VectorAt(prefab.bounds.max)
            });
            if (!(have.size.magnitude > 0 && want.size.magnitude > 0))
                return new MeshFit();
            Vector3[] shape = Enumerable.Range(0, prefab.shape.Length / 3)
                .Select(point => PlacementFile.VectorAt(prefab.shape, 3 * point)).ToArray();
            float[] ours = Reaches(vertices, have), theirs = Reaches(shape, want);
            float[] errors = turns.Select(turn => directions.Select((way, index) => Math.Abs(
                ours[index] - theirs[Array.IndexOf(directions, turn.Of(way))])).Max()).ToArray();
            float limit = Math.Min(2 * errors.Min() + Noise, EvenError);
            // A symmetric rock fits in several ways. All place the same surface; the plainest wins.
            MeshFit best = turns
                .Select((turn, index) => errors[index] <= limit
                        ? Certain(turn, errors[index], have, want) : null)
                .Where(fit => fit != null)
                .OrderBy(fit => fit.verdict == Verdict.Mirrored).ThenBy(fit => fit.isUneven)
                .ThenBy(fit => fit.isMoved).ThenByDescending(fit => fit.trace).FirstOrDefault();
            float apart = Math.Max((have.min - want.min).magnitude,
                                   (have.max - want.max).magnitude) / want.size.magnitude;
            if (best == null)
            {
                bool isRough = errors[0] <= RoughError && apart <= RoughBounds;
                return new MeshFit { verdict = isRough ? Verdict.Rough : Verdict.None };
            }
            if (best.trace == 3 && apart <= Negligible)
                best.correction = RockPose.Identity;
            return best;
        }

        /// <summary>What the user should know, or nothing.</summary>
        public string Note()
        {
            if (verdict == Verdict.Rough)
                return "differs a little from Scarp's mesh, and is placed as it is";
            var corrected = new List<string>();
            if (trace < 3)
                corrected.Add("axes");
            if (isUneven)
                corrected.Add("proportions");
            else if (Math.Abs(correction.scale.x - 1) > Noise)
                corrected.Add($"size (times {correction.scale.x:G4})");
            if (isMoved)
                corrected.Add($"pivot (by {correction.position.magnitude:F2} m)");
            return corrected.Count > 0 ? "corrected its " + string.Join(", ", corrected) : "";
        }

        static bool IsFlat(Bounds bounds, int axis) =>
            bounds.size[axis] <= Negligible * bounds.size.magnitude;

        static float[] Reaches(Vector3[] points, Bounds bounds)
        {
            Vector3 squeeze = Vector3.zero, middle = bounds.center;
            for (int axis = 0; axis < 3; ++axis)
                squeeze[axis] = IsFlat(bounds, axis) ? 0 : 2 / bounds.size[axis];
            return directions.Select(way => Vector3.Scale(way, squeeze) * (1 / way.magnitude))
                .Select(along => points.Max(point => Vector3.Dot(point - middle, along))).ToArray();
        }

        /// <summary>Null if the match is not certain.</summary>
        static MeshFit Certain(Turn turn, float error, Bounds have, Bounds want)
        {
            float even = want.size.magnitude / have.size.magnitude;
            Vector3 scale = Vector3.one * even;
            Vector3[] images = { turn.x, turn.y, turn.z };
            for (int axis = 0; axis < 3; ++axis)
            {
                if (!IsFlat(have, axis))
                    scale[axis] = Math.Abs(Vector3.Dot(images[axis], want.size)) / have.size[axis];
            }
            bool isUneven = (scale - Vector3.one * even).magnitude > even * (2 * error + Noise);
            if (isUneven && error > UnevenError)
                return null;
            scale = isUneven ? scale : Vector3.one * even;
            Vector3 offset = want.center - turn.Of(Vector3.Scale(scale, have.center));
            return new MeshFit
            {
                verdict = turn.IsMirror ? Verdict.Mirrored
                        : isUneven ? Verdict.Uneven : Verdict.Even,
                correction = new RockPose(offset, Quaternion.LookRotation(turn.z, turn.y), scale),
                isUneven = isUneven,
                isMoved = offset.magnitude > want.size.magnitude * (error + Noise),
                trace = turn.Trace
            };
        }
    }
}
