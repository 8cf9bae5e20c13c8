using System;
using System.Collections.Generic;
using System.IO;

namespace Scarp
{
    /// <summary>Files in one folder. None is replaced until all are written.</summary>
    sealed class DraftFiles : IDisposable
    {
        const string Unfinished = ".part";

        public readonly string folder;
        public readonly List<string> names = new List<string>();

        public DraftFiles(string folder)
        {
            this.folder = folder;
        }

        /// <summary>Returns the path to write to.</summary>
        public string Add(string name)
        {
            names.Add(name);
            return Path.Combine(folder, name + Unfinished);
        }

        /// <summary>In the order in which they were added.</summary>
        public void Commit()
        {
            foreach (string name in names)
            {
                string path = Path.Combine(folder, name);
                File.Delete(path);
                File.Move(path + Unfinished, path);
            }
        }

        public void Dispose()
        {
            foreach (string name in names)
                File.Delete(Path.Combine(folder, name + Unfinished));
        }
    }
}
