// Data streams, readers and writers over arrays.
import static suite.Show.attempt;
import static suite.Show.show;

void main() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
        out.writeUTF("\u20ac\0");
        out.writeLong(-2);
        out.writeFloat(1.5f);
    }
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    show(bytes.toByteArray(), in.readUTF().length(), in.readLong(), in.readFloat());
    attempt(in::readInt);
    StringWriter text = new StringWriter();
    new PrintWriter(text).printf("%s%n", "line").append("rest").flush();
    show(new BufferedReader(new StringReader(text.toString())).lines().toList());
}
