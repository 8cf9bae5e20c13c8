// As much of UnityEngine's mathematics as the package uses, after Unity's scripting reference.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public float this[int index]
        {
            get { return index == 0 ? x : index == 1 ? y : z; }
            set { this = new Vector3(index == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z); }
        }
        public override bool Equals(object other) => other is Vector3 && this == (Vector3)other;
        public override int GetHashCode() => 0;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
        public static bool operator ==(Vector3 a, Vector3 b) => a.x == b.x && a.y == b.y && a.z == b.z;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        Quaternion(Vector3 axis, float w) : this(axis.x, axis.y, axis.z, w) { }
        Vector3 Axis => new Vector3(x, y, z);
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public static Quaternion Inverse(Quaternion rotation) => new Quaternion(rotation.Axis * -1, rotation.w);
        public static bool operator ==(Quaternion a, Quaternion b) => Vector3.Dot(a.Axis, b.Axis) + a.w * b.w > 0.999999f;
        public static bool operator !=(Quaternion a, Quaternion b) => !(a == b);
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(
            b.Axis * a.w + a.Axis * b.w + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - Vector3.Dot(a.Axis, b.Axis));
        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Vector3 twice = Vector3.Cross(q.Axis, v) * 2;
            return v + twice * q.w + Vector3.Cross(q.Axis, twice);
        }

        /// <summary>Z goes to `forward`, and X to the cross product of `upwards` and `forward`.</summary>
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            Vector3 z = forward * (1 / forward.magnitude), x = Vector3.Cross(upwards, z);
            x *= 1 / x.magnitude;
            Vector3 y = Vector3.Cross(z, x);
            // Each of these is the answer times one of its components. The longest is the most exact.
            Quaternion best = default(Quaternion);
            float longest = 0;
            foreach (Quaternion one in new[] {
                new Quaternion(y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z),
                new Quaternion(1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y),
                new Quaternion(x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z),
                new Quaternion(z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x) })
            {
                float length = (float)Math.Sqrt(Vector3.Dot(one.Axis, one.Axis) + one.w * one.w);
                if (length > longest)
                    best = new Quaternion(one.Axis * (1 / length), one.w / length);
                longest = Math.Max(longest, length);
            }
            return best;
        }
    }

    public struct Bounds
    {
        Vector3 low, high;
        public Bounds(Vector3 center, Vector3 size) { low = center - size * 0.5f; high = low + size; }
        public Vector3 min => low;
        public Vector3 max => high;
        public Vector3 size => high - low;
        public Vector3 center => (low + high) * 0.5f;
        public bool Intersects(Bounds bounds) =>
            low.x <= bounds.high.x && low.y <= bounds.high.y && low.z <= bounds.high.z &&
            high.x >= bounds.low.x && high.y >= bounds.low.y && high.z >= bounds.low.z;
        public void Encapsulate(Vector3 point)
        {
            for (int axis = 0; axis < 3; ++axis)
            {
                low[axis] = Math.Min(low[axis], point[axis]);
                high[axis] = Math.Max(high[axis], point[axis]);
            }
        }
    }
}
