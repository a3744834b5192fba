// The operations of java.nio.file, and how each fails.
import static suite.Show.show;

import suite.Scratch;

void main() throws IOException {
    try (Scratch scratch = new Scratch()) {
        Path root = scratch.folder.toPath();
        Path file = Files.writeString(Files.createDirectories(root.resolve("a/b")).resolve("text"), "é\nsecond");
        Path link = Files.createSymbolicLink(root.resolve("link"), root.relativize(file));
        show(Files.readAllLines(link), Files.size(link), Files.readSymbolicLink(link), Files.isSameFile(link, file));
        Files.setLastModifiedTime(file, FileTime.fromMillis(1234));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path copy = Files.copy(file, root.resolve("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        show(Files.getLastModifiedTime(copy).toMillis(), Files.getPosixFilePermissions(copy), Files.getOwner(copy));
        show(Files.mismatch(file, copy), Files.isExecutable(copy), Files.notExists(root.resolve("none")));
        Files.move(copy, root.resolve("a/moved"));
        Files.copy(Files.createFile(root.resolve("empty")), root.resolve("a/empty"));
        try (Stream<Path> all = Files.walk(root)) {
            show(all.map(root::relativize).sorted().toList());
        }
        UserPrincipalLookupService accounts = root.getFileSystem().getUserPrincipalLookupService();
        PosixFileAttributes owners = Files.readAttributes(file, PosixFileAttributes.class);
        show(accounts.lookupPrincipalByName(owners.owner().getName()).equals(owners.owner()));
        show(accounts.lookupPrincipalByGroupName(owners.group().getName()).equals(owners.group()));
        scratch.attempt(() -> accounts.lookupPrincipalByName("no such user"));
        scratch.attempt(() -> {
            UserDefinedFileAttributeView own = Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
            own.write("kept", ByteBuffer.allocate(2));
            own.write("dropped", ByteBuffer.allocate(2));
            own.delete("dropped");
            return own.list();
        });
        scratch.attempt(() -> link.toRealPath().endsWith("a/b/text"));
        scratch.attempt(() -> Files.readString(root.resolve("none")));
        scratch.attempt(() -> Files.readString(root));
        scratch.attempt(() -> Files.readString(file, StandardCharsets.US_ASCII));
        scratch.attempt(() -> Files.createFile(file));
        scratch.attempt(() -> Files.list(file));
        scratch.attempt(() -> Files.deleteIfExists(root));
        scratch.attempt(() -> Files.readSymbolicLink(file));
        scratch.attempt(() -> Files.createDirectory(file.resolve("inside")));
        scratch.attempt(() -> Files.move(root.resolve("a"), root.resolve("a/b/c")));
    }
}
