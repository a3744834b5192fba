// Positions, vectors, locks, transfers and mappings.
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static suite.Show.attempt;
import static suite.Show.show;

import suite.Scratch;

void main() throws IOException {
    try (Scratch scratch = new Scratch();
            FileChannel first = FileChannel.open(scratch.file("first").toPath(), CREATE, READ, WRITE);
            FileChannel second = new RandomAccessFile(scratch.file("second"), "rw").getChannel()) {
        ByteBuffer direct = ByteBuffer.allocateDirect(8).putLong(0, 0x0102030405060708L);
        show(first.write(new ByteBuffer[] {ByteBuffer.wrap(new byte[] {9, 8, 7}), direct}), first.position());
        show(first.write(direct.flip(), 40_000), first.position(), first.size());
        ByteBuffer small = ByteBuffer.allocate(2);
        show(first.position(1).read(new ByteBuffer[] {small, direct.clear()}), small.array(), direct.getLong(0));
        show(first.read(direct.clear(), 40_005), first.read(direct, 50_000));
        show(first.transferTo(2, 50_000, second), second.truncate(40_004).size());
        MappedByteBuffer mapped = second.map(FileChannel.MapMode.READ_WRITE, 39_998, 10);
        show(mapped.getLong(0), second.size());
        mapped.put(9, (byte) 42);
        show(mapped.force().load().isLoaded());
        show(second.read(small.clear(), 40_006), small.array());
        try (FileLock lock = first.lock(0, 10, false)) {
            show(lock.isValid());
            attempt(first::tryLock);
        }
        first.close();
        attempt(first::size);
    }
}
