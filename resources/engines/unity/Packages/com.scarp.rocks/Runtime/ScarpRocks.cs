using System;
using System.Collections.Generic;
using UnityEngine;

namespace Scarp
{
    /// <summary>Remembers which objects one placement file made. Builds leave it out.</summary>
    [AddComponentMenu("")]
    public sealed class ScarpRocks : MonoBehaviour
    {
        [Serializable]
        public struct Entry
        {
            public string id;
            public GameObject prefab;
            public GameObject placed;
        }

        [Tooltip("The placement file, from the project's folder.")]
        public string source = "";

        [HideInInspector]
        public List<Entry> rocks = new List<Entry>();
    }
}
