"""The words that designers and their tools put at the head of a column. All are in lower case, without accents."""

import re
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import combining, normalize

from game.core.own_cards import Role

_LONGEST_HEADING = 60


def _folded(text: str) -> str:
    return "".join(each for each in normalize("NFKD", text.casefold()) if not combining(each))


def _words(text: str) -> tuple[str, ...]:
    """An underscore joins the words of a phrase."""
    return tuple(word.replace("_", " ") for word in _folded(text).split())


# Of two columns that could have a role, the one whose word comes first here gets it.
ROLES: dict[Role, tuple[str, ...]] = {
    "name": _words("""
        name card_name title card label cardname titel nom titre nombre titulo nome titolo naam nazwa tytuł nazev
        navn namn nimi nev название имя назва όνομα 名前 名称 カード名 karte carte carta kaart karta карта"""),
    "text": _words("""
        text description rules_text rules rule effect effects effect_text ability abilities ability_text body body_text
        desc oracle_text content prompt question beschreibung effekt regeltext regel wirkung fähigkeit frage texte effet
        effets contenu règle capacité texto descripción efecto habilidad pregunta descrição efeito habilidade pergunta
        testo descrizione effetto abilità domanda tekst beschrijving omschrijving opis efekt treść popis beskrivning
        beskrivelse kuvaus teksti leírás текст описание эффект опис περιγραφή 効果 テキスト 描述"""),
    "count": _words("""
        count copies quantity qty item_count duplication duplicates dupes quant qnt qnty quantities multiples
        number_of_cards no_of_cards num_cards #_of_cards how_many in_deck #_in_deck number_in_deck amount_in_deck
        anzahl anz stückzahl stück menge exemplare kopien quantité qté nombre exemplaires nombre_de_cartes cantidad
        cant copias ejemplares quantidade qtd qtde quantità qtà copie aantal ilość liczba_kart kopie sztuk počet antal
        antall määrä kpl darab количество кол_во копии кількість ποσότητα 枚数 数量"""),
    "image": _words("""
        image picture img art artwork illustration pic photo face_image front_image face front bild abbildung grafik
        vorderseite recto visuel imagen ilustración imagem ilustração immagine illustrazione foto afbeelding obraz
        obrazek grafika bilde billede kuva kép изображение картинка зображення εικόνα 画像 图片"""),
    "back": _words("""
        back backs backside reverse rückseite dos verso reverso dorso retro costas achterkant rewers tył rub baksida
        bagside рубашка оборот"""),
    "rank": _words("rank rang rango ранг"),
    "suit": _words("suit palo naipe seme enseigne масть"),
    "colour": _words("colour color farbe couleur cor colore kleur kolor barva färg farve цвет колір"),
    "type": _words("type type_line typeline kind category typ kategorie catégorie tipo categoría soort rodzaj тип"),
    "flavour": _words("""
        flavour flavor flavour_text flavor_text flavourtext flavortext fluff lore quote zitat stimmungstext citation
        ambiance cita ambientación citazione cytat"""),
}
ALWAYS_A_NAME = _words("name card_name title card")
_PERHAPS_COUNT = _words("""
    # n x nb nbr no nr num number amount amt total cards deck copy frequency freq repeat repeats times multi multiplier
    print prints instances occurrences pcs repetition repetitions supply stock distribution included owned
    zahl häufigkeit número liczba ile""")
_NEVER_COUNT = _words("""
    cost costs price mana cmc energy gold coin coins money value val points point pts vp victory score attack atk
    power pow strength str damage dmg defense defence def toughness armor armour shield health hp life speed range move
    level lvl tier age era year weight size initiative priority difficulty rarity players pick draw id index wood clay
    stone ore food wheat width height angle scale
    kosten preis wert punkte siegpunkte angriff stärke verteidigung leben stufe coût prix valeur attaque force vie pv
    niveau coste costo precio valor puntos ataque defensa vida fuerza nivel custo preço pontos defesa poder valore punti
    attacco difesa forza livello waarde punten koszt cena punkty atak obrona siła стоимость цена атака здоровье очки""")
_SELDOM_COUNT = _words("""
    material resource resources reward bonus income action actions turn turns round rounds time duration luck agility
    dexterity intelligence magic influence morale stamina""")
"""Such a column may as well hold a name or a text, and an Action Deck may be a count."""
_NOTES = _words("notes note comment comments answer artist faction set tags country")
TOTALS = _words("""
    total totals sum subtotal grand_total total_cards summe gesamt insgesamt somme totaux totale suma soma totaal razem
    итого всего""")
_FILLER = _words("card cards of the main de d du la del di da carte carta der file filename path url")
_DECK = _words("deck stapel paquet mazo baraja baralho mazzo talii колоде")
_PREFIX = re.compile("^(?:card|karten|kaart)(?=...)")
_KNOWN = frozenset((*_PERHAPS_COUNT, *_NEVER_COUNT, *_NOTES))


@lru_cache(4096)
def tokens(heading: str) -> tuple[str, ...]:
    if len(heading) > _LONGEST_HEADING:
        return ()
    return tuple(re.findall(r"[^\W_]+|#", _folded(re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading))))


@lru_cache(4096)
def meanings(heading: str) -> dict[Role, int]:
    """The roles that it may mean, each with its word's place in ROLES."""
    if heading.endswith(("?", "!", "…")) or (heading.endswith(".") and " " in heading):
        return {}
    whole = tokens(heading)
    core = [_PREFIX.sub("", word) for word in whole if word not in _FILLER]
    forms = [" ".join(whole), "".join(whole), " ".join(core)]
    if len(core) == 2 and core[0] in _PERHAPS_COUNT and core[1] in ROLES["count"]:
        forms.append(core[1])
    if core and core[-1] in _DECK and core[0] in ROLES["count"] and len(core) <= 3:  # Qty in deck
        forms.append(core[0])
    found: dict[Role, int] = {}
    for looseness, form in enumerate(forms):
        for role, words in ROLES.items():
            if form in words:
                found.setdefault(role, words.index(form) + 100 * looseness)
    return found


def is_known(heading: str) -> bool:
    return bool(meanings(heading)) or " ".join(tokens(heading)) in _KNOWN


def ends_in_name(heading: str) -> bool:
    """Such as Front Name or Spell Title, but not Artist Name."""
    *others, last = tokens(heading) or ("",)
    return last in ("name", "title") and not any(it == "file" or is_known(it) for it in others if it != "front")


def is_a_key(heading: str) -> bool:
    """Whether it is there for a program, and not for a player."""
    return tokens(heading) in (("id",), ("item", "key"))


def mentions(heading: str, role: Role) -> bool:
    return any(word in ROLES[role] for word in tokens(heading))


def hints_at_count(heading: str) -> bool:
    if mentions(heading, "count"):
        return True
    if rules_out_count(heading):
        return False
    return any(word in _PERHAPS_COUNT or get_close_matches(word, ROLES["count"], 1, 0.8) for word in tokens(heading))


def rules_out_count(heading: str) -> bool:
    found = set(tokens(heading))
    return not found.isdisjoint(_NEVER_COUNT) or (not found.isdisjoint(_SELDOM_COUNT) and found.isdisjoint(_DECK))
