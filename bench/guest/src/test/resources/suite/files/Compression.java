// Deflating, inflating and checksums, on arrays and in direct memory.
import static suite.Show.attempt;
import static suite.Show.moved;
import static suite.Show.show;

void main() throws Exception {
    byte[] text = "to be or not to be, ".repeat(300).getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed, 16)) {
        out.write(moved(text));
    }
    byte[] bytes = packed.toByteArray();
    show(bytes, Arrays.equals(text, new GZIPInputStream(new ByteArrayInputStream(bytes), 8).readAllBytes()));
    bytes[12] ^= 0x55;
    attempt(() -> new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes());

    ByteBuffer direct = ByteBuffer.allocateDirect(200);
    try (Deflater deflater = new Deflater(1);
            Inflater inflater = new Inflater()) {
        deflater.setDictionary(text, 0, 20);
        deflater.setLevel(9);
        deflater.setInput(text);
        deflater.finish();
        while (!deflater.finished()) {
            show(deflater.deflate(direct));
        }
        inflater.setInput(direct.flip());
        byte[] unpacked = new byte[text.length];
        show(inflater.inflate(unpacked), inflater.needsDictionary(), inflater.getAdler());
        inflater.setDictionary(text, 0, 20);
        show(inflater.inflate(unpacked), inflater.finished(), Arrays.equals(text, unpacked));
    }
    for (Checksum sum : List.of(new CRC32(), new Adler32())) {
        sum.update(-1);
        sum.update(text, 3, 5000);
        sum.update(direct.position(1));
        show(sum.getValue());
    }
}
