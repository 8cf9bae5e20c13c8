using System;
using UnityEngine;

namespace Scarp
{
    /// <summary>Takes a point v to position + rotation * (scale * v).</summary>
    [Serializable]
    public struct RockPose
    {
        public Vector3 position;
        public Quaternion rotation;
        public Vector3 scale;

        public RockPose(Vector3 position, Quaternion rotation, Vector3 scale)
        {
            this.position = position;
            this.rotation = rotation;
            this.scale = scale;
        }

        public static RockPose Identity =>
            new RockPose(Vector3.zero, Quaternion.identity, Vector3.one);

        public static RockPose Of(Transform transform)
        {
            return new RockPose(transform.localPosition, transform.localRotation,
                                transform.localScale);
        }

        public Vector3 Place(Vector3 point)
        {
            return position + rotation * Vector3.Scale(scale, point);
        }

        /// <summary>Exact if this scale is even, or `inner` is not turned.</summary>
        public RockPose Around(RockPose inner)
        {
            return new RockPose(Place(inner.position), rotation * inner.rotation,
                                Vector3.Scale(scale, inner.scale));
        }

        /// <summary>The vector that this pose turns and scales into the given one.</summary>
        public Vector3 Undone(Vector3 vector)
        {
            Vector3 turned = Quaternion.Inverse(rotation) * vector;
            return new Vector3(turned.x / scale.x, turned.y / scale.y, turned.z / scale.z);
        }

        /// <summary>
        /// Whether their origins are within `metres`, and their axes within `share`.
        /// </summary>
        public bool IsNear(RockPose other, float metres, float share)
        {
            foreach (Vector3 axis in new[] { Vector3.right, Vector3.up, Vector3.forward })
            {
                Vector3 ours = rotation * Vector3.Scale(scale, axis);
                Vector3 theirs = other.rotation * Vector3.Scale(other.scale, axis);
                if (!((ours - theirs).magnitude <= share * theirs.magnitude))
                    return false;
            }
            return (position - other.position).magnitude <= metres;
        }
    }
}
