// Lists as teachers type them, model-labelled. What each means was written before it was first read.
export const LISTS = [
  [
    'Year 2 Spellings – Autumn 1\n\ndoor\nfloor\npoor\nbecause\nfind\nkind',
    'door | floor | poor | because | find | kind',
  ],
  [
    'Group A: cat, mat, sat, hat\nGroup B: catch, match, patch, hatch',
    'cat | mat | sat | hat | catch | match | patch | hatch',
  ],
  ['1) knight 2) knee 3) knock 4) gnome 5) gnaw', 'knight | knee | knock | gnome | gnaw'],
  [
    'evaporation – when water turns into a gas\ncondensation – when a gas cools, and turns to liquid\nprecipitation- rain, snow, sleet or hail',
    'evaporation=when water turns into a gas | condensation=when a gas cools, and turns to liquid | precipitation=rain, snow, sleet or hail',
  ],
  [
    'Word\tLook\tCover\tWrite\tCheck\nisland\t\t\t\t\nanswer\t\t\t\t\nbuild\t\t\t\t',
    'island | answer | build',
  ],
  [
    'accident\tbelieve\tcentre\tdecide\nactual\tbicycle\tcentury\tdescribe\naddress\tbreath\tcertain\tdifferent',
    'accident | believe | centre | decide | actual | bicycle | century | describe | address | breath | certain | different',
  ],
  ["can't, didn't, hasn't, couldn't, it's, I'll", "can't | didn't | hasn't | couldn't | it's | I'll"],
  [
    'le chien = dog\nle chat = cat\nl’oiseau = bird\nla tortue = tortoise',
    "le chien=dog | le chat=cat | l'oiseau=bird | la tortue=tortoise",
  ],
  [
    'Dear parents,\nThis week we are learning the ‘igh’ sound.\n\nhigh\nnight\nlight\nbright\nright\n\nThank you!\nMrs Patel',
    'high | night | light | bright | right',
  ],
  ['there/their/they’re\nhere/hear\nsee/sea', "there | their | they're | here | hear | see | sea"],
  ['•\tpharaoh\n•\tpyramid\n•\tRiver Nile\n•\tsarcophagus', 'pharaoh | pyramid | River Nile | sarcophagus'],
  ['happy → happiness\nsad → sadness\nkind → kindness', 'happy=happiness | sad=sadness | kind=kindness'],
  [
    'Lernwörter Woche 12:\nder Frühling, die Blume, blühen, grün, draußen',
    'der Frühling | die Blume | blühen | grün | draußen',
  ],
  [
    'Mots de la dictée : une école, un élève, la maîtresse, écrire',
    'une école | un élève | la maîtresse | écrire',
  ],
  [
    'Nr;Słówko;Tłumaczenie\n1;kitchen;kuchnia\n2;bathroom;łazienka\n3;living room;salon',
    'kitchen=kuchnia | bathroom=łazienka | living room=salon',
  ],
  ['said  have  like  so\ndo  some  come  were', 'said | have | like | so | do | some | come | were'],
  [
    '1. necessary (one collar, two sleeves)\n2. separate (there is a rat in it)\n3. rhythm\n4. definite',
    'necessary=one collar, two sleeves | separate=there is a rat in it | rhythm | definite',
  ],
  ['Monday\nTuesday\nWednesday\nThursday\nFriday', 'Monday | Tuesday | Wednesday | Thursday | Friday'],
  [
    'habitat\nThe place where an animal lives.\n\npredator\nAn animal that hunts others.\n\nprey\nAn animal that is hunted.',
    'habitat=The place where an animal lives. | predator=An animal that hunts others. | prey=An animal that is hunted.',
  ],
  ['famous*\nnervous\nenormous*\njealous\n* challenge words', 'famous | nervous | enormous | jealous'],
  [
    'Henry VIII; Anne Boleyn; Thomas More; Hampton Court',
    'Henry VIII | Anne Boleyn | Thomas More | Hampton Court',
  ],
  [
    'brave (adj.) - not afraid\nwhisper (v.) - to speak softly\ncastle (n.) - a strong building',
    'brave=not afraid | whisper=to speak softly | castle=a strong building',
  ],
  ['1 would 6 water\n2 could 7 again\n3 should 8 half', 'would | water | could | again | should | half'],
  [
    'rain, train, paint,\nsnail, again, afraid,\nwait.',
    'rain | train | paint | snail | again | afraid | wait',
  ],
  [
    '| # | Word | Sentence |\n|---|------|----------|\n| 1 | **caught** | I caught the ball. |\n| 2 | **taught** | She taught us. |',
    'caught=I caught the ball. | taught=She taught us.',
  ],
  [
    'once in a blue moon\nunder the weather\nspill the beans\nbreak the ice',
    'once in a blue moon | under the weather | spill the beans | break the ice',
  ],
  [
    'Paris, France\nMadrid, Spain\nRome, Italy\nOslo, Norway',
    'Paris=France | Madrid=Spain | Rome=Italy | Oslo=Norway',
  ],
  [
    'SPELLING TEST 14/01\nNAME: __________\n1. thought __________\n2. through __________\n3. though __________',
    'thought | through | though',
  ],
  [
    'What do bees make? honey\nWhat do cows drink? water\nWhere do birds lay eggs? nest',
    'honey=What do bees make? | water=What do cows drink? | nest=Where do birds lay eggs?',
  ],
  [
    'Red group\nshop\nship\nfish\n\nBlue group\nshadow\nshiver\nfinish',
    'shop | ship | fish | shadow | shiver | finish',
  ],
  [
    '\uf0b7\tenough\r\n\uf0b7\tthrough\r\n\uf0b7\talthough\r\n\uf0b7\tthought\r\n',
    'enough | through | although | thought',
  ],
  [
    '•\tknight\no\tknee\no\tknock\n•\twrite\no\twrong\no\twrist',
    'knight | knee | knock | write | wrong | wrist',
  ],
  [
    'Look\tSay\tCover\tWrite\tCheck\nisland\t\t\t\t\nanswer\t\t\t\t\nbuild\t\t\t\t\nguard\t\t\t\t',
    'island | answer | build | guard',
  ],
  [
    'diﬃcult\nﬁnally\nﬂower\noﬃce\nPage 1 of 2\nsuﬀer\nﬁfteen',
    'difficult | finally | flower | office | suffer | fifteen',
  ],
  [
    'Dear parents,\n\nHere are this week’s spellings:\n\ncaught\ntaught\nnaughty\ndaughter\n\nKind regards,\nMrs Patel',
    'caught | taught | naughty | daughter',
  ],
  ['> badge\n> edge\n> bridge\n> dodge\n>\n> Sent from my iPhone', 'badge | edge | bridge | dodge'],
  ['perro,dog;gato,cat;pájaro,bird;caballo,horse;', 'perro=dog | gato=cat | pájaro=bird | caballo=horse'],
  [
    'nucleus\ncontrols the cell\n\nmembrane\nlets things in and out\n\ncytoplasm\nwhere reactions happen\n\nvacuole\nstores sap',
    'nucleus=controls the cell | membrane=lets things in and out | cytoplasm=where reactions happen | vacuole=stores sap',
  ],
  ['- [ ] autumn\n- [ ] column\n- [x] solemn\n- [ ] hymn', 'autumn | column | solemn | hymn'],
  [
    'abandon (v.) to leave behind\nbrisk (adj.) quick and lively\ncanopy (n.) the top of a forest\ndwell (v.) to live in',
    'abandon=(v.) to leave behind | brisk=(adj.) quick and lively | canopy=(n.) the top of a forest | dwell=(v.) to live in',
  ],
  [
    'circle\ncentury\ncentre\ncertain*\nbicycle*\n\n* challenge words',
    'circle | century | centre | certain | bicycle',
  ],
  [
    'Red group\tBlue group\tGreen group\ncat\tchain\tcaution\nhat\ttrain\tstation\nmat\tbrain\tnation',
    'cat | chain | caution | hat | train | station | mat | brain | nation',
  ],
  [
    'Monday: said, have, like\nTuesday: some, come, were\nWednesday: there, little, one',
    'said | have | like | some | come | were | there | little | one',
  ],
  ['here/hear\nsee/sea\nbare/bear\nnight/knight', 'here | hear | see | sea | bare | bear | night | knight'],
  ['Hund → dog\nKatze → cat\nMaus → mouse\nVögel → birds', 'Hund=dog | Katze=cat | Maus=mouse | Vögel=birds'],
  [
    'Lernwörter Woche 12\n\nder Frühling\ndie Blüte\nblühen\ngrün\ndie Straße',
    'der Frühling | die Blüte | blühen | grün | die Straße',
  ],
  [
    '\ufeffNr.;Deutsch;Englisch\r\n1;Käse;cheese\r\n2;Brot;bread\r\n3;Gemüse;vegetables\r\n;;\r\n',
    'Käse=cheese | Brot=bread | Gemüse=vegetables',
  ],
  [
    'Mots de la dictée n°4\u00a0: un château – la forêt – bientôt – une fenêtre – l’hôpital',
    "un château | la forêt | bientôt | une fenêtre | l'hôpital",
  ],
  [
    'un volcan\u00a0: montagne qui crache de la lave\nun séisme\u00a0: tremblement de terre\nle cratère\u00a0: ouverture au sommet',
    'un volcan=montagne qui crache de la lave | un séisme=tremblement de terre | le cratère=ouverture au sommet',
  ],
  ['1.- árbol\n2.- lápiz\n3.- camión\n4.- montaña', 'árbol | lápiz | camión | montaña'],
  [
    'Palabras con h: huevo, hielo, hormiga, búho, zanahoria y almohada.',
    'huevo | hielo | hormiga | búho | zanahoria | almohada',
  ],
  ['01 - coração\n02 - avião\n03 - maçã\n04 - guarda-chuva', 'coração | avião | maçã | guarda-chuva'],
  [
    'Wyrazy z „ó”:\ngóra, król, żółw,\nogórek, wróbel,\nskóra.',
    'góra | król | żółw | ogórek | wróbel | skóra',
  ],
  [
    'jabłko-apple\ngruszka-pear\nśliwka-plum\nwiśnia-cherry',
    'jabłko=apple | gruszka=pear | śliwka=plum | wiśnia=cherry',
  ],
  [
    'Name: ____________  Date: ________\n1. people ____________\n2. water ____________\n3. again ____________\n4. half ____________',
    'people | water | again | half',
  ],
  [
    '*Spellings for Friday* 📚\n✅ magic\n✅ giant\n✅ energy\n✅ giraffe',
    'magic | giant | energy | giraffe',
  ],
  [
    '1. accident 6. breath\n2. actual 7. breathe\n3. address 8. busy\n4. appear 9. calendar\n5. arrive',
    'accident | breath | actual | breathe | address | busy | appear | calendar | arrive',
  ],
  [
    'hope + ing = hoping\nmake + ing = making\nride + ing = riding\nsmile + ing = smiling',
    'hoping=hope + ing | making=make + ing | riding=ride + ing | smiling=smile + ing',
  ],
  [
    'habitat ........ where an animal lives\npredator ....... it hunts others\nprey ........... it is hunted',
    'habitat=where an animal lives | predator=it hunts others | prey=it is hunted',
  ],
  [
    'Year 4 Term 2A\nscience\nscene\nscissors\nmuscle\nfascinate\n© Oakfield Primary 2026\nwww.oakfield.example',
    'science | scene | scissors | muscle | fascinate',
  ],
  ['do not = don’t\ncannot = can’t\nI will = I’ll', "don't=do not | can't=cannot | I'll=I will"],
  [
    'der Baum, die Bäume\ndas Haus, die Häuser\ndie Maus, die Mäuse',
    'der Baum | die Bäume | das Haus | die Häuser | die Maus | die Mäuse',
  ],
  [
    'AGUDAS\ncanción, sofá, reloj\nLLANAS\nárbol, mesa, lápiz',
    'canción | sofá | reloj | árbol | mesa | lápiz',
  ],
];
