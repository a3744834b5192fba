// Arguments, and standard input through a reader.
import static suite.Show.show;

void main(String[] arguments) throws IOException {
    show(arguments.length, arguments);
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
        show(line.length(), line);
    }
    show(System.in.read());
}
