# `importing.questions.checksum` of each question in the 2019 edition. They hold none of its words, and let an import
# tell a question that was read whole from one that a footer or another column has got into.

jack of clubs: 0490d34b34e76513
queen of clubs: 676775c9bd99f0c7
king of clubs: 948022a2a8efb271
jack of hearts: e2b5c1f02b927a65
queen of hearts: 7b34594df86b6405
king of hearts: 7fff64b489727da5
jack of diamonds: fd065b301114afe3
queen of diamonds: afc4582f2409c851
king of diamonds: 082495107b0ddad5
jack of spades: 5c26712d25c0b674
queen of spades: 5e5cf0e71379d71f
king of spades: d9ec7abef8c5bae7
first ace: 5c852e7f890687c4
second ace: 33604b3dc975c392
third ace: bad325811105e91d
fourth ace: 61f27346cc65853b
first two: 73b18c70aa9bd0b1
second two: b7fba92ff9cd1151
third two: 4cbf43179a42c116
fourth two: fbc820c640b033b7
first three: 426f453bb93ee877
second three: e4f7bebd1057da8a
third three: caf98d596cd5b1e4
fourth three: 8d32ecb3c6c22ca2
first four: 41585e6754766ab6
second four: aa818437e568533d
third four: 5f39ddcacfff656d
fourth four: 4b70f5093b958e7f
first five: 2901ed994b46965f
second five: 9c8d0a6b992813b9
third five: 7f8fbbcd2bb93aec
fourth five: dbb9bbe21db85f3d
first six: 62f96a268ae421f1
second six: 909e69fe3a872834
third six: 64bd728852a47205
fourth six: 28ac54a2e4161918
first seven: 0a0b62000c80a16e
second seven: 4f5eff9aba437c94
third seven: 272096989f6f9b29
fourth seven: 0146c4e8dce154cd
first eight: 24ff6bfd98a68c7a
second eight: e46407aaef30ae74
third eight: 8fa3b967b065f3d7
fourth eight: 9f797f9af5c437d8
first nine: 6009120854540579
second nine: 5468350feae765d7
third nine: 83e7d4f806a0d9de
fourth nine: ca89a5695e01ae1f
garden: 69e1358f5e62dde4
victory: 65f9ea30f7627b56
loss: bf345d485514c2fe
death: d75c3c8f866723c3
storm: fe1f32ea538294aa
ease: 360ef989a7e9c653
who remains: 5db1a91e483204a6
how it looks: efc0ab0770b32b90
what it is called: 27c993860b34e9ef
tomorrow: 6249a4875392d789
