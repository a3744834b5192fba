import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multisets;
import com.google.common.collect.Table;
import com.google.common.eventbus.EventBus;
import com.google.common.eventbus.Subscribe;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.google.common.primitives.UnsignedBytes;
import com.google.common.reflect.TypeToken;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.SettableFuture;

// Indexes words with collections, a cache, hashes, events and futures.
static final class Listener {
    @Subscribe
    void on(String word) {
        IO.println("heard " + word);
    }
}

void main() throws Exception {
    List<String> words = Splitter.onPattern("\\W+")
            .omitEmptyStrings()
            .splitToList("the quick brown fox, the lazy dog; and the other fox");
    IO.println(Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(words)));
    IO.println(Multimaps.index(words, String::length));
    LoadingCache<String, String> cache = CacheBuilder.newBuilder()
            .maximumSize(4)
            .recordStats()
            .build(CacheLoader.from(word -> CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, word)));
    Table<Character, Integer, String> table = HashBasedTable.create();
    BloomFilter<CharSequence> seen = BloomFilter.create(Funnels.stringFunnel(StandardCharsets.UTF_8), 100);
    for (String word : words) {
        table.put(word.charAt(0), word.length(), cache.get(word));
        seen.put(word);
    }
    IO.println(table + " " + cache.stats().hitCount() + " " + seen.mightContain("fox") + seen.mightContain("cat"));
    byte[] text = words.toString().getBytes(StandardCharsets.UTF_8);
    for (var function : List.of(Hashing.murmur3_128(), Hashing.sha256(), Hashing.crc32(), Hashing.farmHashFingerprint64())) {
        IO.println(function.hashBytes(text));
    }
    IO.println(UnsignedBytes.lexicographicalComparator().compare(text, Arrays.copyOf(text, 20)));
    EventBus bus = new EventBus();
    bus.register(new Listener());
    bus.post(words.getFirst());
    SettableFuture<String> future = SettableFuture.create();
    var length = Futures.transform(future, String::length, Runnable::run);
    future.set("done");
    IO.println(length.get());
    IO.println(new TypeToken<HashMap<String, List<int[]>>>() {}.resolveType(
            Map.class.getMethod("entrySet").getGenericReturnType()));
    IO.println(Resources.asByteSource(Resources.getResource("com/google/common/base/Ascii.class"))
            .hash(Hashing.adler32()));
}
