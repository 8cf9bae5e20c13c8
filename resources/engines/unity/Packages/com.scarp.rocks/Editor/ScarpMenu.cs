using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Scarp
{
    public static class ScarpMenu
    {
        const string FolderKey = "Scarp.Folder";

        [MenuItem("Tools/Scarp/Export Selected Terrain...")]
        public static void ExportTerrain()
        {
            List<Terrain> terrains = Selection.gameObjects
                .SelectMany(selected => selected.GetComponentsInChildren<Terrain>(false))
                .Where(terrain => terrain.terrainData != null).Distinct().ToList();
            if (terrains.Count == 0)
            {
                EditorUtility.DisplayDialog("Scarp", "Select a terrain first.", "OK");
                return;
            }
            List<GameObject> obstacles = Selection.gameObjects
                .Where(selected => selected.GetComponentsInChildren<Terrain>(false).Length == 0)
                .ToList();
            string folder = EditorPrefs.GetString(FolderKey, "");
            string chosen =
                EditorUtility.SaveFilePanel("Export Terrain", folder, terrains[0].name,
                                            "scarpterrain");
            Run(chosen, path =>
                TerrainExporter.ExportAll(TerrainTiles.WithNeighbours(terrains), obstacles, path));
        }

        [MenuItem("Tools/Scarp/Import Rocks...")]
        public static void ImportRocks()
        {
            string folder = EditorPrefs.GetString(FolderKey, "");
            string chosen = EditorUtility.OpenFilePanel("Import Scarp Rocks", folder, "json");
            Run(chosen, path => RockImporter.ImportAsking(path, MayUndo));
        }

        [MenuItem("Tools/Scarp/Send Changes to Scarp")]
        public static void SendChanges() => Report(RockChanges.Send);

        static bool MayUndo(int count)
        {
            return EditorUtility.DisplayDialog(
                "Scarp", $"This import would undo your changes to {count} of the rocks. " +
                         "To keep them, cancel and use Send Changes to Scarp.",
                "Import Anyway", "Cancel");
        }

        static void Run(string path, Func<string, string> work)
        {
            if (string.IsNullOrEmpty(path))
                return;
            EditorPrefs.SetString(FolderKey, Path.GetDirectoryName(path));
            Report(() => work(path));
        }

        static void Report(Func<string> work)
        {
            try
            {
                Debug.Log("Scarp: " + work());
            }
            catch (Exception problem) when (problem is Refusal || problem is IOException ||
                                            problem is UnauthorizedAccessException)
            {
                EditorUtility.DisplayDialog("Scarp", problem.Message, "OK");
            }
        }
    }
}
