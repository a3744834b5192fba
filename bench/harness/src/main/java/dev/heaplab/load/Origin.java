package dev.heaplab.load;

/**
 * Where a user's plugin came from.
 *
 * @param path the file, folder or jar, as the user wrote it
 * @param sha256 of a file's bytes; for a folder, of the names and hashes of its files
 */
public record Origin(String path, String sha256) {}
