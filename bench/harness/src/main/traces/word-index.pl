# Indexes generated documents by word, and drops the oldest documents as new ones arrive.
my $state = 1;
sub draw { $state = ($state * 1103515245 + 12345) % 2147483648; ($state >> 8) % shift }

my @syllables = qw(ka lo mi ne su ta ri po an el ur is);
sub word { join '', map { $syllables[draw(12)] } 0 .. draw(4) }

my (%index, @documents);
for my $id (1 .. 220) {
    my $text = '';
    $text .= word() . ' ' for 0 .. 10 + draw(80);
    my %counts;
    $counts{$_}++ for split ' ', $text;
    push @{ $index{$_} }, "$id:$counts{$_}" for sort keys %counts;
    push @documents, { text => $text, counts => \%counts };
    next if @documents <= 120;
    for my $word (sort keys %{ (shift @documents)->{counts} }) {
        shift @{ $index{$word} };
        delete $index{$word} unless @{ $index{$word} };
    }
}
print "$_ @{ $index{$_} }\n" for sort keys %index;
