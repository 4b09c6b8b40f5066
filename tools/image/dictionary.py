"""Finds the 128 words that shorten a set of ASCII texts most, and spells the texts with them."""

from collections import Counter

FIRST_WORD = 128
WORDS = 256 - FIRST_WORD
WORD_DEPTH = 6  # the size of text_unpack's stack
LONGEST_WORD = 200
CANDIDATES = 900


def candidate_words(corpus: str) -> tuple[str, dict[str, str]]:
    """Byte-pair coding, with far more codes than there is room for."""
    words: dict[str, str] = {}
    while len(words) < CANDIDATES:
        pairs = Counter(zip(corpus, corpus[1:]))
        used: set[str] = set()
        before = len(words)
        # Pairs that share no letter do not disturb each other's counts, so one count serves many.
        for (left, right), count in pairs.most_common(8 + len(words) // 4):
            if count > 1 and not {left, right} & (used | {"\0"}):
                code = chr(FIRST_WORD + len(words))
                words[code] = left + right
                corpus = corpus.replace(left + right, code)
                used |= {left, right}
        if len(words) == before:
            break
    return corpus, words


def best_words(texts: list[str]) -> list[str]:
    """Spells out the least useful candidate, wherever it is used, until few enough are left."""
    corpus, words = candidate_words("\0".join(texts))
    uses = Counter(corpus + "".join(words.values()))
    while len(words) > WORDS:
        worst = min(words, key=lambda code: (uses[code] - 1) * (len(words[code]) - 1))
        spelling = words.pop(worst)
        for code in spelling:
            uses[code] += uses[worst] - 1
        words = {code: word.replace(worst, spelling) for code, word in words.items()}

    plain: dict[int, str] = {}
    for code, word in words.items():
        plain[ord(code)] = word.translate(plain)
    return sorted({word for word in plain.values() if len(word) <= LONGEST_WORD},
                  key=lambda word: (len(word), word))


def shortest_spelling(text: str, words: list[str]) -> list[str]:
    """The fewest words and single letters that make up the text."""
    by_initial: dict[str, list[str]] = {}
    for word in words:
        by_initial.setdefault(word[0], []).append(word)
    cost = [0] * (len(text) + 1)
    first = list(text)
    for at in reversed(range(len(text))):
        fitting = [word for word in by_initial.get(text[at], []) if text.startswith(word, at)]
        first[at] = min([text[at], *fitting], key=lambda word: cost[at + len(word)])
        cost[at] = 1 + cost[at + len(first[at])]
    spelling, at = [], 0
    while at < len(text):
        spelling.append(first[at])
        at += len(first[at])
    return spelling


def pack(texts: list[str]) -> tuple[list[bytes], list[bytes]]:
    """Returns the packed texts, and the packed words from the shortest."""
    spellings: dict[str, list[str]] = {}
    depth: Counter[str] = Counter()
    for word in best_words(texts):
        spellings[word] = shortest_spelling(word, [w for w in depth if depth[w] < WORD_DEPTH])
        depth[word] = 1 + max(depth[part] for part in spellings[word])
    words = sorted(spellings, key=lambda word: len(spellings[word]))
    codes = {word: FIRST_WORD + index for index, word in enumerate(words)}

    def coded(spelling: list[str]) -> bytes:
        return bytes(codes.get(part) or ord(part) for part in spelling)

    return ([coded(shortest_spelling(text, words)) for text in texts],
            [coded(spellings[word]) for word in words])
