using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Entry = Scarp.ScarpRocks.Entry;

namespace Scarp
{
    /// <summary>
    /// Adds, moves and removes one file's objects: one for each cell, layer and rock.
    /// </summary>
    sealed class SceneUpdate
    {
        public const string Step = "Import Scarp Rocks";
        const float Exact = 1e-6f;

        readonly ScarpRocks group;
        readonly Dictionary<string, Transform> folders = new Dictionary<string, Transform>();
        /// <summary>What is made inside another of these needs no undo record of its own.</summary>
        readonly HashSet<Transform> made = new HashSet<Transform>();

        public SceneUpdate(ScarpRocks found, string name)
        {
            group = found;
            if (group != null)
                return;
            group = new GameObject("Scarp " + name).AddComponent<ScarpRocks>();
            group.hideFlags = HideFlags.DontSaveInBuild;
            made.Add(group.transform);
        }

        public string Run(string source, IncomingRocks incoming,
                          Dictionary<PlacementFile.Prefab, RockModel> models)
        {
            List<Entry> entries = group.rocks.FindAll(incoming.IsUntouched);
            var kept = new List<Entry>();
            var stale = group.rocks
                .Where(entry => entry.placed != null && !incoming.IsUntouched(entry))
                .Select(WithBody).ToDictionary(entry => entry.id);
            try
            {
                foreach (IncomingRock one in Progress.Over(incoming.byId.Values.ToList(),
                                                           "Placing the rocks"))
                {
                    RockModel model = models[one.prefab];
                    Transform folder = FolderOf(one.rock);
                    Entry entry = EntryOf(one, model), old;
                    if (stale.TryGetValue(entry.id, out old) && old.body != null &&
                        old.prefab == entry.prefab &&
                        (old.recipe ?? "") == entry.recipe &&
                        (old.body != old.placed) == model.IsHeld)
                    {
                        stale.Remove(entry.id);
                        entry.placed = old.placed;
                        entry.body = old.body;
                        kept.Add(entry);
                    }
                    else
                    {
                        Make(ref entry, one, model, folder);
                    }
                    entries.Add(entry);
                }
            }
            finally
            {
                foreach (Transform top in made.Where(one => !made.Contains(one.parent)))
                    Undo.RegisterCreatedObjectUndo(top.gameObject, Step);
            }
            foreach (Entry entry in kept)
                Move(entry, FolderOf(incoming.byId[entry.id].rock));
            Undo.RegisterCompleteObjectUndo(group, Step);
            group.source = source;
            group.rocks = entries;
            foreach (Entry entry in stale.Values.Where(old => old.placed != null))
                Undo.DestroyObjectImmediate(entry.placed);
            RemoveEmptyFolders(group.transform);
            int count = incoming.byId.Count;
            return $"{count} rocks: {count - kept.Count} added, {stale.Count} removed.";
        }

        /// <summary>Older scripts did not note it.</summary>
        static Entry WithBody(Entry entry)
        {
            if (!RockChanges.IsRecorded(entry))
            {
                bool isHeld = !PrefabUtility.IsOutermostPrefabInstanceRoot(entry.placed) &&
                              entry.placed.transform.childCount > 0;
                entry.body = isHeld ? entry.placed.transform.GetChild(0).gameObject : entry.placed;
            }
            return entry;
        }

        static Entry EntryOf(IncomingRock one, RockModel model)
        {
            string part = model.part == model.asset.transform ? "" : model.part.name;
            // Unity culls by size, so that setting is right for one scale only.
            string cull = one.cullDistance == null ? "" :
                FormattableString.Invariant($" {one.cullDistance} {one.rock.Pose.scale.magnitude}");
            return new Entry
            {
                id = one.rock.id,
                prefab = model.asset,
                prefabName = one.prefab.name,
                halfTurn = one.prefab.half_turn,
                cellFile = one.cellFile,
                stamp = one.stamp,
                recipe = part + one.collision + cull,
                pose = one.rock.Pose,
                bodyPose = model.IsHeld ? model.bodyPose : RockPose.Identity
            };
        }

        static string NameOf(Entry entry) => $"{entry.prefabName}_{entry.id}";

        void Make(ref Entry entry, IncomingRock one, RockModel model, Transform folder)
        {
            entry.placed = model.IsHeld ? Child("", folder).gameObject : model.Instantiate(folder);
            made.Add(entry.placed.transform);
            entry.body = model.IsHeld ? model.Instantiate(entry.placed.transform) : entry.placed;
            entry.body.name = model.part.name;
            entry.placed.name = NameOf(entry);
            SetPose(entry.body.transform, entry.bodyPose);
            SetPose(entry.placed.transform, entry.pose);
            if (one.collision != null)
                RockSettings.SetCollision(entry.body, one.collision.Value);
            if (one.cullDistance != null)
                RockSettings.SetCullDistance(entry.body, one.cullDistance.Value);
        }

        static void Move(Entry entry, Transform folder)
        {
            if (entry.placed.name == entry.id) // As older scripts named it.
            {
                Undo.RecordObject(entry.placed, Step);
                entry.placed.name = NameOf(entry);
            }
            if (entry.placed.transform.parent != folder)
                Undo.SetTransformParent(entry.placed.transform, folder, Step);
            ChangePose(entry.placed.transform, entry.pose);
            if (entry.body != entry.placed)
                ChangePose(entry.body.transform, entry.bodyPose);
        }

        static void ChangePose(Transform transform, RockPose pose)
        {
            if (RockPose.Of(transform).IsNear(pose, Exact, Exact))
                return;
            Undo.RecordObject(transform, Step);
            SetPose(transform, pose);
        }

        static void SetPose(Transform transform, RockPose pose)
        {
            transform.localPosition = pose.position;
            transform.localRotation = pose.rotation;
            transform.localScale = pose.scale;
            RockSettings.KeepOverride(transform);
        }

        Transform FolderOf(PlacementFile.Rock rock)
        {
            string name = rock.CellName();
            Transform cell = name == null ? group.transform : Folder(group.transform, name, name);
            string layer = "layer_" + rock.layer;
            return string.IsNullOrEmpty(rock.layer) ? cell : Folder(cell, layer, $"{name}/{layer}");
        }

        Transform Folder(Transform parent, string name, string key)
        {
            if (!folders.ContainsKey(key))
            {
                folders[key] = ChildrenOf(parent).Find(child => child.name == name) ??
                    Child(name, parent);
                ChangePose(folders[key], RockPose.Identity);
            }
            return folders[key];
        }

        Transform Child(string name, Transform parent)
        {
            Transform child = new GameObject(name).transform;
            child.SetParent(parent, false);
            made.Add(child);
            return child;
        }

        static List<Transform> ChildrenOf(Transform parent)
        {
            return Enumerable.Range(0, parent.childCount).Select(parent.GetChild).ToList();
        }

        void RemoveEmptyFolders(Transform parent)
        {
            foreach (Transform child in ChildrenOf(parent))
            {
                bool isNamed = child.name.StartsWith("cell_") || child.name.StartsWith("layer_");
                if (!isNamed || child.GetComponents<Component>().Length > 1)
                    continue;
                RemoveEmptyFolders(child);
                if (child.childCount == 0)
                    Undo.DestroyObjectImmediate(child.gameObject);
            }
        }
    }
}
