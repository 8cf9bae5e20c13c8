using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Scarp
{
    public static class RockImporter
    {
        /// <summary>Makes the scene match the file, as one undo step. Returns a summary.</summary>
        public static string Import(string path) => ImportAsking(path, count => true);

        /// <summary>`mayUndo` is asked before that many moves and deletions are undone.</summary>
        public static string ImportAsking(string path, Func<int, bool> mayUndo)
        {
            string source = RockGroups.FromProject(path);
            ScarpRocks found = RockGroups.Find(source);
            var incoming =
                new IncomingRocks(path, found != null ? found.rocks : new List<ScarpRocks.Entry>());
            var models =
                RockAssets.Load(incoming.byId.Values.Select(one => one.prefab).Distinct().ToList());
            if (found != null && IsInPrefab(found))
                throw new Refusal($"Rocks of \"{found.name}\" are inside a prefab, where Unity " +
                                  "cannot regroup them. Unpack that prefab first.");
            int undone = found != null ? RockChanges.UndoneBy(incoming, found) : 0;
            if (undone > 0 && !mayUndo(undone))
                throw Progress.Cancelled();

            Undo.IncrementCurrentGroup();
            Undo.SetCurrentGroupName(SceneUpdate.Step);
            int step = Undo.GetCurrentGroup();
            var lines = new List<string>();
            try
            {
                lines.Add(new SceneUpdate(found, Path.GetFileNameWithoutExtension(source))
                    .Run(source, incoming, models));
            }
            catch
            {
                Undo.RevertAllDownToGroup(step);
                throw;
            }
            Undo.CollapseUndoOperations(step);
            if (incoming.unchangedFiles.Count > 0)
                lines.Add($"Unchanged cells: {incoming.unchangedFiles.Count}.");
            lines.AddRange(models.Where(one => one.Value.note != "")
                .Select(one => $"{one.Key.name}: {one.Value.note}."));
            return string.Join("\n", lines);
        }

        /// <summary>Whether the user has made a prefab of the group, or of a cell.</summary>
        static bool IsInPrefab(ScarpRocks group)
        {
            return PrefabUtility.IsPartOfPrefabInstance(group) || group.rocks.Any(entry =>
                entry.placed != null && PrefabUtility.IsPartOfPrefabInstance(entry.placed) &&
                !PrefabUtility.IsOutermostPrefabInstanceRoot(entry.placed));
        }
    }
}
