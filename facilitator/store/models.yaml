# Every model that `facilitator setup` fetches. models/README.md gives their makers and licences.
#
# what:     its name in messages
# source:   the address that its files' paths are added to. It names a revision, never a branch, which can change
# files:    each path, with its size in bytes and its SHA-256
# folder:   where the files go in the models folder, if not at the top
# unpacked: for one zip file that holds `folder`, a file in it that shows it to be there
# needs:    a Python package, without which it is not fetched
# without:  what the box does if the download fails; with none, the failure is an error

encoder:
  what: the model that understands your own words
  source: https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9
  folder: all-MiniLM-L6-v2
  needs: onnxruntime
  without: the box knows only its fixed phrases
  files:
    onnx/model_quantized.onnx:
      size: 22972370
      sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    tokenizer.json:
      size: 711661
      sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

vosk:
  what: the speech model
  source: https://alphacephei.com/vosk/models
  folder: vosk-model-small-en-us-0.15
  unpacked: am/final.mdl
  files:
    vosk-model-small-en-us-0.15.zip:
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

moonshine:
  what: the model that writes down what you say
  source: https://huggingface.co/onnx-community/moonshine-base-ONNX/resolve/b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad
  folder: moonshine-base
  needs: onnxruntime
  without: transcripts are rougher, and your own words are misheard more often
  files:
    onnx/encoder_model_quantized.onnx:
      size: 20513063
      sha256: 1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751
    onnx/decoder_model_merged_quantized.onnx:
      size: 42498870
      sha256: cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3
    tokenizer.json:
      size: 3761754
      sha256: 7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f

piper:
  what: the natural voice
  source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium
  needs: piper
  without: the box speaks in a plainer voice
  files:
    en_US-ljspeech-medium.onnx:
      size: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en_US-ljspeech-medium.onnx.json:
      size: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
