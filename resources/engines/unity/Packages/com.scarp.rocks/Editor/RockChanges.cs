using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using Entry = Scarp.ScarpRocks.Entry;

namespace Scarp
{
    /// <summary>
    /// The rocks that the user has moved or deleted, for Scarp to take in as hand edits.
    /// </summary>
    public static class RockChanges
    {
        // Less than this is no move.
        const float MetresApart = 0.005f, ShareOfPosition = 1e-6f, ShareOfScale = 0.001f;

        [Serializable]
        public sealed class Frame
        {
            public string engine = "unity", up = "y", handedness = "left", unit = "m";
        }

        [Serializable]
        public sealed class Prefab
        {
            public string name;
            public bool half_turn;
        }

        [Serializable]
        public sealed class Moved
        {
            public string id;
            public int prefab;
            public float[] position, rotation, scale;
        }

        [Serializable]
        public sealed class Deleted
        {
            public string id;
            public float[] position;
        }

        [Serializable]
        public sealed class ChangesFile
        {
            public string format = "scarp-changes";
            public int version = 1;
            public Frame frame = new Frame();
            public List<Prefab> prefabs = new List<Prefab>();
            public List<Moved> rocks = new List<Moved>();
            public List<Deleted> deleted = new List<Deleted>();
        }

        /// <summary>
        /// Beside each file that the open scenes have imported. Returns a summary.
        /// </summary>
        public static string Send()
        {
            var files = RockGroups.All().GroupBy(RockGroups.FileOf).ToDictionary(
                groups => Path.ChangeExtension(groups.Key, "scarpchanges"),
                groups => ChangesOf(groups.First()));
            if (files.Count == 0)
                throw new Refusal("The open scenes have no rocks from Scarp.");
            foreach (var file in files)
            {
                string json = JsonUtility.ToJson(file.Value, true);
                json = Regex.Replace(json, @",\s*""half_turn"":\s*false", "");
                File.WriteAllText(file.Key, json + "\n");
            }
            return string.Join("\n", files.Select(file =>
                $"{file.Value.rocks.Count} moved, {file.Value.deleted.Count} deleted. " +
                $"In Scarp, use File > Take Changes from Engine on {file.Key}."));
        }

        internal static bool IsRecorded(Entry entry) => !string.IsNullOrEmpty(entry.prefabName);

        /// <summary>How many moves and deletions an import would undo.</summary>
        internal static int UndoneBy(IncomingRocks incoming, ScarpRocks group)
        {
            var touched = group.rocks.Where(entry => !incoming.IsUntouched(entry));
            return touched.Where(IsRecorded).Count(entry =>
            {
                IncomingRock next;
                bool stays = incoming.byId.TryGetValue(entry.id, out next);
                if (entry.body == null)
                    return stays;
                RockPose pose = PoseOf(entry, group.transform);
                return !IsSame(pose, entry.pose) && !(stays && IsSame(pose, next.rock.Pose));
            });
        }

        static bool IsSame(RockPose one, RockPose other)
        {
            return one.IsNear(other, MetresApart + ShareOfPosition * other.position.magnitude,
                              ShareOfScale);
        }

        /// <summary>
        /// By its body, which is what a click in the scene selects. A mirror has a negative X.
        /// </summary>
        static RockPose PoseOf(Entry entry, Transform group)
        {
            Transform body = entry.body.transform;
            Func<Vector3, Vector3> image = axis =>
                group.InverseTransformVector(body.TransformVector(entry.bodyPose.Undone(axis)));
            Vector3 x = image(Vector3.right), y = image(Vector3.up), z = image(Vector3.forward);
            Vector3 pivot =
                group.InverseTransformPoint(body.position) - image(entry.bodyPose.position);
            float handedness = Math.Sign(Vector3.Dot(Vector3.Cross(x, y), z));
            Quaternion turn = handedness != 0 ? Quaternion.LookRotation(z, y) : Quaternion.identity;
            return new RockPose(pivot, turn,
                                new Vector3(handedness * x.magnitude, y.magnitude, z.magnitude));
        }

        static ChangesFile ChangesOf(ScarpRocks group)
        {
            if (!group.rocks.All(IsRecorded))
                throw new Refusal(
                    $"{group.source} was imported by an older script. Import it again first.");
            var file = new ChangesFile();
            foreach (Entry entry in group.rocks)
            {
                if (entry.body == null)
                {
                    file.deleted.Add(
                        new Deleted { id = entry.id, position = ListOf(entry.pose.position) });
                    continue;
                }
                RockPose pose = PoseOf(entry, group.transform);
                if (IsSame(pose, entry.pose))
                    continue;
                if (pose.scale.x <= 0)
                    throw new Refusal(
                        $"Scarp cannot take a mirrored or flattened rock: {entry.placed.name}.");
                if (!file.prefabs.Exists(prefab => prefab.name == entry.prefabName))
                    file.prefabs.Add(
                        new Prefab { name = entry.prefabName, half_turn = entry.halfTurn });
                Quaternion turn = pose.rotation;
                file.rocks.Add(new Moved
                {
                    id = entry.id,
                    prefab = file.prefabs.FindIndex(prefab => prefab.name == entry.prefabName),
                    position = ListOf(pose.position),
                    rotation = new[] { turn.x, turn.y, turn.z, turn.w },
                    scale = ListOf(pose.scale)
                });
            }
            return file;
        }

        static float[] ListOf(Vector3 vector) => new[] { vector.x, vector.y, vector.z };
    }
}
