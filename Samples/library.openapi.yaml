# A made-up service with one operation of each kind. Nothing answers at its addresses.
openapi: 3.1.0
info: {title: Library, version: 1.10}
servers:
  - url: https://{region}.example.com/v1
    variables:
      region: {default: eu}
security:
  - userToken: []

paths:
  /login:
    post:
      operationId: signIn
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [name, password]
              properties:
                name: {type: string}
                password: {type: string}
                scopes: {type: array, items: {type: string}}
            encoding:
              scopes: {style: form, explode: false}
      responses:
        "200":
          description: A token.
          content:
            application/json:
              schema:
                title: Grant
                type: object
                required: [token]
                properties:
                  token: {type: string}

  /docs:
    get:
      operationId: docs
      parameters:
        - {name: cursor, in: query, schema: {type: string}}
        - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: kinds, in: query, style: pipeDelimited, explode: false, schema: {type: array, items: {$ref: "#/components/schemas/Kind"}}}
        - {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - name: size
          in: query
          style: deepObject
          explode: true
          schema:
            type: object
            properties:
              min: {type: integer}
              max: {type: integer}
        - {name: X-Api-Version, in: header, required: true, schema: {type: string, enum: ["2"]}}
        - {name: shelf, in: cookie, schema: {type: string}}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                title: DocPage
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Doc"}}
                  next_cursor: {type: [string, "null"]}
    post:
      operationId: createDoc
      requestBody: &doc
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Doc"}
      responses:
        "201": {$ref: "#/components/responses/Doc"}
        "409":
          description: The title is taken.
          content:
            application/json:
              schema:
                title: Conflict
                type: object
                required: [existing]
                properties:
                  existing: {type: integer}
        "422":
          description: Some fields are wrong.
          content:
            application/json:
              schema:
                title: Invalid
                type: object
                required: [fields]
                properties:
                  fields: {type: array, items: {type: string}}

  /docs/{id}:
    parameters: &id
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      operationId: doc
      responses: &oneDoc
        "200": {$ref: "#/components/responses/Doc"}
    put:
      operationId: replaceDoc
      parameters:
        - {name: If-Match, in: header, required: true, schema: {type: string}}
      requestBody: *doc
      responses: *oneDoc
    patch:
      operationId: patchDoc
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: {$ref: "#/components/schemas/Filing"}
      responses:
        "200":
          description: Where it is now.
          content:
            application/vnd.library+json:
              schema: {$ref: "#/components/schemas/Filing"}
    delete:
      operationId: deleteDoc
      security:
        - {appKey: [], userToken: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string}
      responses: &nothing
        "204": {description: Done.}

  /docs/{id}/text:
    parameters: *id
    get:
      operationId: docText
      responses:
        "200":
          description: Its words.
          content: &text
            text/plain:
              schema: {type: string}
    put:
      operationId: replaceDocText
      requestBody: {required: true, content: *text}
      responses:
        "202": {description: The job's name., content: *text}

  /docs/{id}/file:
    parameters: *id
    get:
      operationId: docFile
      responses:
        "200":
          description: The file.
          content: &pdf
            application/pdf:
              schema: {type: string, format: binary}
    put:
      operationId: replaceDocFile
      requestBody: {required: true, content: *pdf}
      responses: *nothing

  /uploads:
    servers:
      - url: https://upload.example.com
    post:
      operationId: uploadDoc
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [title, file]
              properties:
                title: {type: string}
                file: {type: string, format: binary}
                filing: {$ref: "#/components/schemas/Filing"}
            encoding:
              file: {contentType: application/pdf}
      responses: *oneDoc

  /shelves/{rows}/{range}/{floor}:
    get:
      operationId: shelves
      security:
        - librarian: []
      parameters:
        - {name: rows, in: path, required: true, schema: {type: array, minItems: 1, items: {type: integer}}}
        - {name: range, in: path, required: true, style: label, schema: {type: string}}
        - {name: floor, in: path, required: true, style: matrix, schema: {type: integer}}
      responses:
        "200": {description: Whatever the shelves say.}

  /speech:
    post:
      operationId: speak
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string}
      responses:
        "200":
          description: The sound.
          content:
            audio/mpeg:
              schema: {type: string, format: binary}

  /chat:
    post:
      operationId: chat
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [prompt]
              properties:
                prompt:
                  oneOf:
                    - {type: string}
                    - {type: array, items: {type: string}}
                stream: {type: boolean}
      responses:
        "200":
          description: The answer, whole or in pieces.
          content:
            application/json: &answer
              schema: {$ref: "#/components/schemas/Answer"}
            text/event-stream: *answer

  /changes:
    get:
      operationId: changes
      security:
        - queryKey: []
        - appKey: []
      responses:
        "200":
          description: A line for each change.
          content:
            application/x-ndjson:
              schema: {$ref: "#/components/schemas/Filing"}

components:
  securitySchemes:
    userToken: {type: http, scheme: bearer}
    appKey: {type: apiKey, in: header, name: X-App-Key}
    queryKey: {type: apiKey, in: query, name: key}
    librarian: {type: http, scheme: basic}
  responses:
    Doc:
      description: The document.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Doc"}
  schemas:
    Kind: {type: string, enum: [book, letter]}
    Doc:
      type: object
      required: [id, title, owner]
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string}
        owner: {type: [string, "null"]}
        kind: {$ref: "#/components/schemas/Kind"}
        copies: {type: integer, default: 1}
        link: {type: string, format: uri-reference}
        pin: {type: string, writeOnly: true}
        filing: {$ref: "#/components/schemas/Filing"}
    Filing:
      type: object
      properties:
        folder: {type: [string, "null"]}
        filed_at: {type: string, format: date-time, readOnly: true}
    Answer:
      type: object
      required: [text]
      properties:
        text: {type: string}
