// The files of java.io, and how each call fails.
import static suite.Show.moved;
import static suite.Show.perform;
import static suite.Show.show;
import static suite.Show.trace;

import suite.Scratch;

void main() throws IOException {
    try (Scratch scratch = new Scratch()) {
        File file = scratch.file("text");
        for (boolean append : new boolean[] {false, true}) {
            try (FileOutputStream out = new FileOutputStream(file, append)) {
                out.write('>');
                out.write(moved("a line of text\n".getBytes(StandardCharsets.UTF_8)), 2, 13);
                out.getFD().sync();
            }
        }
        FileInputStream in = new FileInputStream(file);
        show(in.read(), in.skip(5), in.available(), new String(in.readAllBytes()), in.read(), in.skip(3));
        perform(() -> in.skip(-100));
        perform(() -> in.read(new byte[2], 1, 2));
        in.close();
        perform(in::read);
        try (RandomAccessFile both = new RandomAccessFile(file, "rwd")) {
            both.seek(40);
            both.writeLong(-2);
            show(both.length(), both.getFilePointer());
            both.setLength(44);
            show(both.getFilePointer(), both.read());
            both.seek(1);
            show(both.readLine());
            perform(() -> both.readFully(new byte[99]));
        }
        try (RandomAccessFile reading = new RandomAccessFile(file, "r")) {
            perform(() -> reading.write(1));
            perform(() -> reading.setLength(0));
        }
        scratch.attempt(() -> new FileInputStream(scratch.folder));
        scratch.attempt(() -> new FileOutputStream(scratch.file("text/inside")));
        scratch.attempt(() -> scratch.file("no/such").createNewFile());
        scratch.attempt(() -> scratch.file("a/../text").getCanonicalFile().getName());
        show(file.isFile(), file.length(), file.setLastModified(5000), file.lastModified(), file.canExecute());
        show(scratch.file("a/b").mkdirs(), file.renameTo(scratch.file("a/moved")), file.exists(), file.list());
        show(new TreeSet<>(List.of(scratch.file("a").list())), scratch.file("a").delete());
        try (FileInputStream _ = new FileInputStream("no such file")) {
            show("opened");
        } catch (FileNotFoundException e) {
            trace(e);
        }
    }
}
