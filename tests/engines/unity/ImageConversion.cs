// Unity's PNG encoder, for a square grey picture small enough for one uncompressed block.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public static class ImageConversion
    {
        public static byte[] EncodeToPNG(this Texture2D tex)
        {
            byte[] rows = Enumerable.Range(0, tex.width).Reverse().SelectMany(
                row => new byte[1].Concat(tex.pixels.Skip(row * tex.width).Take(tex.width))).ToArray();
            uint low = 1, high = 0;
            foreach (byte one in rows)
                high = (high + (low = (low + one) % 65521)) % 65521;
            ushort length = checked((ushort)rows.Length);
            IEnumerable<byte> zlib = new byte[] { 0x78, 1, 1 }.Concat(BitConverter.GetBytes(length))
                .Concat(BitConverter.GetBytes((ushort)~length)).Concat(rows).Concat(BigEndian(high << 16 | low));
            IEnumerable<byte> side = BigEndian((uint)tex.width);
            return "\x89PNG\r\n\x1a\n".Select(letter => (byte)letter)
                .Concat(Chunk("IHDR", side.Concat(side).Concat(new byte[] { 8, 0, 0, 0, 0 })))
                .Concat(Chunk("IDAT", zlib)).Concat(Chunk("IEND", new byte[0])).ToArray();
        }

        static IEnumerable<byte> BigEndian(uint number) => BitConverter.GetBytes(number).Reverse();

        static IEnumerable<byte> Chunk(string kind, IEnumerable<byte> data)
        {
            byte[] bytes = kind.Select(letter => (byte)letter).Concat(data).ToArray();
            uint crc = uint.MaxValue;
            foreach (byte one in bytes)
            {
                crc ^= one;
                for (int bit = 0; bit < 8; ++bit)
                    crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
            }
            return BigEndian((uint)bytes.Length - 4).Concat(bytes).Concat(BigEndian(~crc));
        }
    }
}
