using System;
using System.IO;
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
            GameObject selected = Selection.activeGameObject;
            Terrain terrain = selected == null ? null : selected.GetComponent<Terrain>();
            if (terrain == null || terrain.terrainData == null)
            {
                EditorUtility.DisplayDialog("Scarp", "Select a terrain first.", "OK");
                return;
            }
            string folder = EditorPrefs.GetString(FolderKey, "");
            string chosen =
                EditorUtility.SaveFilePanel("Export Terrain", folder, terrain.name, "scarpterrain");
            Run(chosen, path =>
            {
                TerrainExporter.Export(terrain, path);
                return $"Open {path} in Scarp.";
            });
        }

        [MenuItem("Tools/Scarp/Import Rocks...")]
        public static void ImportRocks()
        {
            string folder = EditorPrefs.GetString(FolderKey, "");
            string chosen = EditorUtility.OpenFilePanel("Import Scarp Rocks", folder, "json");
            Run(chosen, RockImporter.Import);
        }

        static void Run(string path, Func<string, string> work)
        {
            if (string.IsNullOrEmpty(path))
                return;
            EditorPrefs.SetString(FolderKey, Path.GetDirectoryName(path));
            try
            {
                Debug.Log("Scarp: " + work(path));
            }
            catch (Exception problem) when (problem is Refusal || problem is IOException ||
                                            problem is UnauthorizedAccessException)
            {
                EditorUtility.DisplayDialog("Scarp", problem.Message, "OK");
            }
        }
    }
}
