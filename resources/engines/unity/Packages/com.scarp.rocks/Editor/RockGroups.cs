using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Scarp
{
    /// <summary>Finds the rocks that each file has put into the open scenes.</summary>
    static class RockGroups
    {
        public static List<ScarpRocks> All()
        {
            return Enumerable.Range(0, SceneManager.sceneCount)
                .Select(index => SceneManager.GetSceneAt(index))
                .Where(scene => scene.isLoaded)
                .SelectMany(scene => scene.GetRootGameObjects())
                .SelectMany(root => root.GetComponentsInChildren<ScarpRocks>(true))
                .ToList();
        }

        /// <summary>That of this file, or else of a file of its name that has moved.</summary>
        public static ScarpRocks Find(string source)
        {
            List<ScarpRocks> groups =
                All().FindAll(group => Path.GetFileName(group.source) == Path.GetFileName(source));
            return groups.Find(group => group.source == source) ??
                   groups.Find(group => !File.Exists(FileOf(group)));
        }

        public static string FileOf(ScarpRocks group) =>
            Path.Combine(ProjectFolder(), group.source);

        public static string FromProject(string path)
        {
            string whole = Path.GetFullPath(path).Replace('\\', '/');
            string project = ProjectFolder();
            return whole.StartsWith(project) ? whole.Substring(project.Length) : whole;
        }

        static string ProjectFolder()
        {
            return Path.GetDirectoryName(Application.dataPath).Replace('\\', '/') + "/";
        }
    }
}
