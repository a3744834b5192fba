package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.heaplab.alloc.Faulty.Handle;
import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SequentialFaultsTest extends FaultBench {
    private static final AllocatorPlugin DIRTY = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
        @Override
        public long allocateZeroed(long sizeBytes, long alignment) {
            return allocate(sizeBytes, alignment);
        }
    });

    @Test
    void memoryThatIsNotZeroed() {
        shrinks(DIRTY, AllocatorContract::anySequenceAgreesWithTheShadow, "a zeroed block is zero");
    }

    @Test
    void theReportHasEverythingAndTheSeedReplaysIt() {
        String report = catchThrowable(contract(DIRTY, 7)::anySequenceAgreesWithTheShadow)
                .getMessage();
        String again = catchThrowable(contract(DIRTY, 7)::anySequenceAgreesWithTheShadow)
                .getMessage();
        assertThat(report).containsSubsequence("broken invariant", "0x", "seed 7", "allocateZeroed(");
        assertThat(again.lines().filter(line -> line.matches(" +h\\d.*")))
                .isNotEmpty()
                .containsExactlyElementsOf(
                        report.lines().filter(line -> line.matches(" +h\\d.*")).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theReportSaysWhichOfARepeatedCallFails(int failing) {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private int calls;

            @Override
            public long allocate(long sizeBytes, long alignment) {
                return super.allocate(sizeBytes, alignment) + (++calls == failing ? 1 : 0);
            }

            @Override
            public long usableSize(long address) {
                return super.usableSize(address & -8);
            }
        });
        String report = catchThrowable(contract(plugin, 1)::aFreedBlockServesTheSameRequestInAFullPool)
                .getMessage();

        assertThat(report).contains("until it returns 0: call " + failing + " fails");
        assertThat(Pattern.compile("live blocks: (\\d+)")
                        .matcher(report)
                        .results()
                        .map(count -> count.group(1)))
                .containsExactlyElementsOf(failing == 1 ? List.of() : List.of("0", "2"));
    }

    @Test
    void aSizeThatWraps() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long allocate(long sizeBytes, long alignment) {
                return super.allocate(Math.max(8, (sizeBytes + 15) & -16), alignment);
            }
        });
        shrinks(plugin, AllocatorContract::hugeSizesAreExhaustionAndDoNotWrap, "as large as was asked");
    }

    @Test
    void metadataThatATinyPoolCannotHold() {
        var plugin = strategy(pages -> {
            pages.memory().fill(pages.start(), 512, (byte) 0);
            return new SizeLists.Lists(pages);
        });
        shrinks(plugin, AllocatorContract::aPoolOfAnySizeCanBeFilled, "stray access");
    }

    @Test
    void aLargeBlockFiledInALowerBin() {
        var plugin = strategy(pages -> new SizeLists.Lists(pages) {
            @Override
            public void free(long address, long bytes) {
                super.free(address, bytes > 4096 ? bytes & -4096 : bytes);
            }
        });
        shrinks(plugin, AllocatorContract::aFreedBlockServesTheSameRequestInAFullPool, "same request");
    }

    @Test
    void aByteTooManyAtAnUnusualAlignment() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long usableSize(long address) {
                return super.usableSize(address) + (address % 512 == 0 ? 1 : 0);
            }
        });
        shrinks(plugin, AllocatorContract::neighboursStayApartAtEveryAlignment, "0x");
    }

    @Test
    void aReallocationThatLosesAlignment() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long reallocate(long address, long sizeBytes, long alignment) {
                return super.reallocate(address, sizeBytes, address == 0 ? alignment : 8);
            }
        });
        shrinks(plugin, AllocatorContract::reallocationKeepsAlignmentAndReturnsNullOnlyOnExhaustion, "is aligned");
    }

    @Test
    void aReallocationToZeroThatLooksLikeExhaustion() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long reallocate(long address, long sizeBytes, long alignment) {
                return sizeBytes == 0 ? 0 : super.reallocate(address, sizeBytes, alignment);
            }
        });
        shrinks(plugin, AllocatorContract::reallocationKeepsAlignmentAndReturnsNullOnlyOnExhaustion, "0 means exh");
    }

    @Test
    void aReallocationThatCopiesAfterFreeing() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long reallocate(long address, long sizeBytes, long alignment) {
                long bytes = address == 0 ? 0 : Math.min(usableSize(address), sizeBytes);
                long moved = allocate(sizeBytes, alignment);
                if (moved != 0 && address != 0) {
                    free(address);
                    memory.copy(address, moved, bytes);
                }
                return moved;
            }
        });
        shrinks(plugin, AllocatorContract::anySequenceAgreesWithTheShadow, "keeps its contents");
    }

    @Test
    void aDoubleFreeThatPassesInSilence() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private long last;

            @Override
            public long allocate(long sizeBytes, long alignment) {
                last = 0;
                return super.allocate(sizeBytes, alignment);
            }

            @Override
            public void free(long address) {
                if (address != last || isLive(address)) {
                    super.free(address);
                }
                last = address;
            }

            private boolean isLive(long address) {
                return catchThrowable(() -> usableSize(address)) == null;
            }
        });
        shrinks(plugin, AllocatorContract::anySequenceAgreesWithTheShadow, "double free is refused");
    }

    @Test
    void pagesThatNeverGoBack() {
        shrinks(returningPages(SizeLists.Lists::new), AllocatorContract::nearlyEverythingFreedGoesBack, "back");
    }

    @Test
    void aVerifyThatChangesAFreeList() {
        var plugin = strategy(pages -> new SizeLists.Lists(pages) {
            @Override
            public void verify() {
                allocate(16);
            }
        });
        shrinks(plugin, AllocatorContract::readingChangesNothing, "do not change");
    }

    @Test
    void aSplitThatIsOffByOneWord() {
        var plugin = strategy(pages -> new Holes(pages) {
            @Override
            void split(long address, long holeBytes, long bytes) {
                super.split(address, holeBytes, bytes - 8);
            }
        });
        shrinks(plugin, AllocatorContract::anySequenceAgreesWithTheShadow, "0x");
    }

    @Test
    void aMissedCoalesce() {
        var plugin = returningPages(pages -> new Holes(pages) {
            @Override
            long takeHoleAt(long address) {
                return 0;
            }
        });
        shrinks(plugin, AllocatorContract::anySequenceAgreesWithTheShadow, "gives every page back");
    }

    @Test
    void aWriteToPagesThatWereGivenBack() {
        var plugin = strategy(pages -> new Holes(pages) {
            @Override
            void giveBack(long address, long bytes) {
                super.giveBack(address, bytes);
                pages.memory().putLong(address, 0);
            }
        });
        shrinks(plugin, AllocatorContract::anySequenceAgreesWithTheShadow, "written outside its memory");
    }

    @Test
    void theStrategyThatThoseFaultsChangeIsSound() {
        contract(returningPages(Holes::new), 1).anySequenceAgreesWithTheShadow();
    }

    private static AllocatorPlugin returningPages(Function<PageSource, Strategy> factory) {
        return (StrategyPlugin) (PageSource pages, Settings _) -> factory.apply(pages);
    }

    /** First fit over a map of holes, which gives back those that are whole pages. */
    private static class Holes implements Strategy {
        private final PageSource pages;
        private final TreeMap<Long, Long> holes = new TreeMap<>();

        Holes(PageSource pages) {
            this.pages = pages;
        }

        @Override
        public long allocate(long bytes) {
            for (long address : holes.keySet()) {
                if (holes.get(address) >= bytes) {
                    split(address, holes.remove(address), bytes);
                    return address;
                }
            }
            long run = pages.take(bytes);
            if (run != 0) {
                split(run, Math.ceilDiv(bytes, PageSource.PAGE_BYTES) * PageSource.PAGE_BYTES, bytes);
            }
            return run;
        }

        @Override
        public void free(long address, long bytes) {
            Map.Entry<Long, Long> below = holes.lowerEntry(address);
            long start = below != null && below.getKey() + below.getValue() == address ? below.getKey() : address;
            long end = address + bytes + takeHoleAt(address + bytes);
            holes.put(start, end - start);
            if ((start | end) % PageSource.PAGE_BYTES == 0) {
                giveBack(start, holes.remove(start));
            }
        }

        void split(long address, long holeBytes, long bytes) {
            if (holeBytes > bytes) {
                holes.put(address + bytes, holeBytes - bytes);
            }
        }

        long takeHoleAt(long address) {
            return holes.containsKey(address) ? holes.remove(address) : 0;
        }

        void giveBack(long address, long bytes) {
            pages.give(address, bytes);
        }
    }
}
