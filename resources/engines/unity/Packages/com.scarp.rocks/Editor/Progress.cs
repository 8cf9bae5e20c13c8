using System.Collections.Generic;
using UnityEditor;

namespace Scarp
{
    static class Progress
    {
        const int Frames = 200;

        public static Refusal Cancelled() => new Refusal("Cancelled. Nothing has changed.");

        /// <summary>
        /// Shows a bar while the items are gone through. Refuses if the user cancels.
        /// </summary>
        public static IEnumerable<T> Over<T>(IList<T> items, string stage)
        {
            int stride = items.Count / Frames + 1;
            try
            {
                for (int done = 0; done < items.Count; ++done)
                {
                    float share = (float)done / items.Count;
                    if (done % stride == 0 &&
                        EditorUtility.DisplayCancelableProgressBar("Scarp", stage, share))
                        throw Cancelled();
                    yield return items[done];
                }
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }
    }
}
